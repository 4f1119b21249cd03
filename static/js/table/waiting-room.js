import { announce } from "../lib/announce.js";
import { ask } from "../lib/dialogs.js";
import { byId, h, redraw } from "../lib/dom.js";
import { catalogue, OptionsForm } from "../lib/options.js";
import { playSound } from "../lib/sound.js";
import { listOf } from "../lib/words.js";
import { atSeat } from "./members.js";
import { headingRow, personRow, vacantRow } from "./roster.js";

/** @import { Send, TableMessage } from "./types.js" */

export class WaitingRoom {
  /** @type {OptionsForm | undefined} */
  #options;
  /** @type {string[]} Players carried over from the last game who have not come yet. */
  #absent = [];
  /** @type {number[] | undefined} The members' ids. */
  #company;

  /** @param {Send} send */
  constructor(send) {
    this.send = send;
    byId("start").addEventListener("click", async () => {
      const title = `Start without ${listOf(this.#absent)}?`;
      const text = "A bot plays their cards until they come.";
      if (!this.#absent.length || (await ask({ title, text, yes: "Start", no: "Wait" }))) {
        send({ type: "start" });
      }
    });
  }

  /** @param {TableMessage} message */
  show(message) {
    const { status, game, mode, options, members, host, you } = message;
    byId("gathering").hidden = status !== "waiting" || mode !== "ranked";
    byId("waiting").hidden = status !== "waiting" || mode !== "friends";
    // Friends can talk before the deal, in the log's own panel.
    const home = byId(byId("waiting").hidden ? "room" : "waiting");
    if (byId("log").parentElement !== home)
      home.insertBefore(byId("log"), home.querySelector(".waiting-start"));
    if (byId("waiting").hidden) return;

    this.#absent = members
      .filter(({ seat, idle }) => seat !== null && idle)
      .map(({ name }) => name);
    const newcomers = members.filter(({ id }) => this.#company?.includes(id) === false);
    if (newcomers.length) {
      playSound("turn");
      announce(`${listOf(newcomers.map(({ name }) => name))} came to the table.`);
    }
    this.#company = members.map(({ id }) => id);
    redraw(byId("waiting-people"), [members, host, options], () => this.#rows(message));

    this.#options ??= new OptionsForm(
      byId("waiting-options"),
      catalogue[game].options[mode],
      options,
      (change) => this.send({ type: "options", options: change }),
    );
    this.#options.show(options, host !== you);
    const hostName = members.find(({ id }) => id === host)?.name;
    const watching = message.seat === null ? "You will watch this game. " : "";
    const awaited = host === you ? "" : `Waiting for ${hostName} to start…`;
    byId("waiting-note").textContent = watching + awaited;
  }

  /** @param {TableMessage} message */
  #rows(message) {
    const seats = Array.from({ length: Number(message.options.seats) }, (_, seat) => {
      const member = atSeat(message, seat);
      return member ? personRow(member, message, this.send) : vacantRow();
    });
    const players = message.sides ? this.#bySide(seats, message.sides, message) : seats;
    const watchers = message.members
      .filter(({ seat }) => seat === null)
      .map((member) => personRow(member, message, this.send));
    if (!watchers.length) return players;
    return [...players, headingRow("First for a seat next game"), ...watchers];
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
