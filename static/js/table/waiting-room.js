import { announce } from "../lib/announce.js";
import { ask, toast } from "../lib/dialogs.js";
import { byId, h, redraw } from "../lib/dom.js";
import { catalogue, gameOption, lastOptions, OptionsForm } from "../lib/options.js";
import { playSound } from "../lib/sound.js";
import { listOf } from "../lib/words.js";
import { atSeat } from "./members.js";
import { headingRow, personRow, vacantRow } from "./roster.js";

/** @import { Send, TableMessage } from "./types.js" */

export class WaitingRoom {
  #kind = byId("waiting-options").dataset.options ?? "";
  /** @type {TableMessage | undefined} */
  #message;
  /** @type {OptionsForm | undefined} */
  #game;
  /** @type {OptionsForm | undefined} */
  #options;
  /** Start has been sent, and a second tap would only be refused. */
  #starting = false;

  /** @param {Send} send */
  constructor(send) {
    this.send = send;
    byId("start").addEventListener("click", () => this.#start());
  }

  /** @param {TableMessage} message */
  show(message) {
    const { status, game, options, members, host, you, can } = message;
    byId("gathering").hidden = status !== "waiting" || host !== null;
    byId("waiting").hidden = status !== "waiting" || host === null;
    // Friends can talk before the deal, in the log's own panel.
    const home = byId(byId("waiting").hidden ? "room" : "waiting");
    if (byId("log").parentElement !== home)
      home.insertBefore(byId("log"), home.querySelector(".waiting-start"));
    if (byId("waiting").hidden) return;

    const before = this.#message;
    this.#message = message;
    this.#starting = false;
    if (before) tellNews(before, message);
    redraw(byId("waiting-people"), [members, host, options, game, message.locked], () =>
      this.#rows(message),
    );

    this.#game ??= new OptionsForm(byId("waiting-game"), [gameOption(game)], { game }, (change) =>
      this.#changeGame(String(change.game)),
    );
    this.#game.show({ game }, !can.includes("game"));
    if (!this.#options || game !== before?.game) {
      const declared = catalogue[game].options[this.#kind];
      this.#options = new OptionsForm(byId("waiting-options"), declared, options, (change) =>
        this.send({ type: "options", options: change }),
      );
    }
    this.#options.show(options, !can.includes("options"));

    const hostName = members.find(({ id }) => id === host)?.name;
    const watching = message.seat === null ? "You will watch this game. " : "";
    const awaited = host === you ? "" : `Waiting for ${hostName} to start…`;
    byId("waiting-note").textContent = watching + awaited;
  }

  async #start() {
    if (this.#starting) return;
    const { members = [], options = {} } = this.#message ?? {};
    const absent = members.filter(({ seat, away }) => seat !== null && away);
    const title = `Start without ${listOf(absent.map(({ name }) => name))}?`;
    const text =
      options.absent === "wait"
        ? "They keep their seat. The table will wait at their turn, until they come or you choose to play on."
        : "They keep their seat, and a bot plays their cards until they come.";
    if (!absent.length || (await ask({ title, text, yes: "Start", no: "Wait" }))) {
      this.#starting = this.send({ type: "start" });
    }
  }

  /** @param {string} game */
  #changeGame(game) {
    const options = lastOptions(game, this.#kind, this.#message?.options);
    // The clock is left alone, and with it what happens when someone is away.
    delete options.turn_seconds;
    this.send({ type: "game", game, options });
  }

  /** @param {TableMessage} message */
  #rows(message) {
    /** @param {import("./types.js").Member} member */
    const row = (member) => personRow(member, message, this.send);
    const seats = Array.from({ length: Number(message.options.seats) }, (_, seat) => {
      const member = atSeat(message, seat);
      const sit = () => this.send({ type: "take_seat", seat });
      return member ? row(member) : vacantRow(message.can.includes("take_seat") && sit);
    });
    const players = message.sides ? this.#bySide(seats, message.sides, message) : seats;
    const unseated = message.members.filter(({ seat }) => seat === null);
    const queue = unseated.filter((member) => member.wants_seat).map(row);
    const watchers = unseated.filter((member) => !member.wants_seat).map(row);
    return [
      ...players,
      ...(queue.length ? [headingRow("First for a seat"), ...queue] : []),
      ...(watchers.length ? [headingRow("Only watching"), ...watchers] : []),
    ];
  }

  /**
   * Groups the seats into partnerships, and offers those of the other sides.
   * @param {HTMLElement[]} rows
   * @param {number[]} sides
   * @param {TableMessage} message
   */
  #bySide(rows, sides, message) {
    const own = message.seat === null ? null : sides[message.seat];
    for (const [seat, row] of rows.entries()) {
      if (own === null || sides[seat] === own) continue;
      const holder = atSeat(message, seat);
      const attributes = {
        class: "button roster-end",
        "aria-label": holder && `Swap seats with ${holder.name}`,
        onclick: () => this.send({ type: "sit", seat }),
      };
      const button = h("button", attributes, holder ? "Swap" : "Sit here");
      row.insertBefore(button, row.querySelector("button"));
    }
    return [...new Set(sides)].flatMap((side) => [
      headingRow(`Partnership ${side + 1}`),
      ...rows.filter((_, seat) => sides[seat] === side),
    ]);
  }
}

/**
 * @param {TableMessage} before
 * @param {TableMessage} now
 */
function tellNews(before, now) {
  const newcomers = now.members.filter(({ id }) => !before.members.some((each) => each.id === id));
  if (newcomers.length) {
    playSound("turn");
    announce(`${listOf(newcomers.map(({ name }) => name))} came to the table.`);
  }
  if (now.game !== before.game && now.host !== now.you) {
    toast(`The game is now ${catalogue[now.game].name}.`);
  }
}
