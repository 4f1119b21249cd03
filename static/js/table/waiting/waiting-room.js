import { showOffer } from "../../alerts/offer.js";
import { announce } from "../../lib/announce.js";
import { ask, toast } from "../../lib/dialogs.js";
import { byId, h, redraw } from "../../lib/dom.js";
import { enable, enabled } from "../../lib/focus.js";
import { playSound } from "../../lib/sound.js";
import { _, listOf, p_ } from "../../lib/words.js";
import { catalogue } from "../../options/options.js";
import { atSeat } from "../members.js";
import { crowdRow, headingRow, personRow, vacantRow } from "../people/roster.js";
import { Listing } from "./listing.js";
import { WaitingOptions } from "./waiting-options.js";

/** @import { Send, TableMessage } from "../types.js" */

export class WaitingRoom {
  #start = byId("start");
  /** @type {TableMessage | undefined} */
  #message;
  /** Start has been sent, and a second tap would only be refused. */
  #starting = false;

  /** @param {Send} send */
  constructor(send) {
    this.send = send;
    this.options = new WaitingOptions(send);
    this.listing = new Listing(send);
    this.#start.addEventListener("click", () => this.options.whenSaved(() => this.#askAndStart()));
  }

  /** @param {TableMessage} message */
  show(message) {
    const { status, options, members, host, you, can } = message;
    this.listing.show(message);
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
    const { headcount, sides, locked, fills_seats: fills } = message;
    const facts = [members, headcount, host, options.seats, sides, locked, fills, can];
    redraw(byId("waiting-people"), facts, () => this.#rows(message));

    const name = members.find(({ id }) => id === host)?.name ?? "";
    const lack = whatIsLacking(message);
    const watching = message.seat === null ? _("You will watch this game.") : "";
    const awaited =
      host === you
        ? lack || watching
        : `${watching} ${_("Waiting for {name} to start…", { name })}`;
    byId("waiting-note").textContent = awaited.trim();
    enable(this.#start, !lack);
    showOffer(options.absent === "wait" && message.seat !== null);
    this.options.show(message);
  }

  async #askAndStart() {
    if (this.#starting || !this.#message || !enabled(this.#start)) return;
    const absent = this.#message.members.filter(({ seat, away }) => seat !== null && away);
    const title = _("Start without {names}?", { names: listOf(absent.map(({ name }) => name)) });
    const text = whileAbsent(this.#message);
    if (!absent.length || (await ask({ title, text, yes: _("Start"), no: _("Wait") }))) {
      this.#starting = this.send({ type: "start" });
      this.options.remember();
    }
  }

  /** @param {TableMessage} message */
  #rows(message) {
    /** @param {import("../types.js").Member} member */
    const row = (member) => personRow(member, message, this.send);
    /** @param {number} seat */
    const seatRow = (seat) => {
      const member = atSeat(message, seat);
      return member ? row(member) : vacantRow([seat], message, this.send);
    };
    const seats = [...Array(Number(message.options.seats)).keys()];
    const empty = seats.filter((seat) => !atSeat(message, seat));
    // Without partners one empty seat is as good as another, so they share a row.
    const players = message.sides
      ? this.#bySide(seats.map(seatRow), message.sides, message)
      : [
          ...seats.filter((seat) => !empty.includes(seat)).map(seatRow),
          empty.length > 0 && vacantRow(empty, message, this.send),
        ];
    const unseated = message.members.filter(({ seat }) => seat === null);
    const queue = unseated.filter((member) => member.wants_seat).map(row);
    const watchers = unseated.filter((member) => !member.wants_seat).map(row);
    return [
      ...players,
      ...(queue.length ? [headingRow(_("First for a seat")), ...queue] : []),
      ...(watchers.length ? [headingRow(_("Only watching")), ...watchers] : []),
      crowdRow(message, this.send),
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
        "aria-label": holder && _("Swap seats with {name}", { name: holder.name }),
        onclick: () => this.send({ type: "sit", seat }),
      };
      const button = h("button", attributes, holder ? p_("seats", "Swap") : _("Sit here"));
      row.insertBefore(button, row.querySelector("button"));
    }
    return [...new Set(sides)].flatMap((side) => [
      headingRow(_("Partnership {number}", { number: side + 1 })),
      ...rows.filter((_row, seat) => sides[seat] === side),
    ]);
  }
}

/**
 * Why the game cannot start yet, if it cannot.
 * @param {TableMessage} message
 */
function whatIsLacking({ members, fills_seats: fills }) {
  const seated = members.filter(({ seat }) => seat !== null);
  if (seated.every(({ bot }) => bot)) return _("Somebody must take a seat first.");
  return fills || seated.length > 1 ? "" : _("It takes two. Wait for a friend, or seat a bot.");
}

/** @param {TableMessage} message */
function whileAbsent({ ledger, options }) {
  if (options.absent === "wait") {
    return _(
      "They keep their seat. The table will wait at their turn, until they come or you choose to play on.",
    );
  }
  return ledger
    ? _("They keep their seat and their chips, and sit out until they come.")
    : _("They keep their seat, and a bot plays their cards until they come.");
}

/**
 * @param {TableMessage} before
 * @param {TableMessage} now
 */
function tellNews(before, now) {
  const newcomers = now.members.filter(({ id }) => !before.members.some((each) => each.id === id));
  // In a crowd, someone who is newly listed may have been here all along.
  if (newcomers.length && !before.headcount) {
    if (newcomers.some(({ bot }) => !bot)) playSound("turn");
    announce(_("{names} came to the table.", { names: listOf(newcomers.map(({ name }) => name)) }));
  }
  if (now.host !== before.host && now.host === now.you) toast(_("You are now the host."));
  if (now.game !== before.game && now.host !== now.you) {
    toast(_("The game is now {game}.", { game: catalogue[now.game].name }));
  }
}
