/** The menu's part for whoever runs the table: the host, or the one player in practice. */

import { ask, toast } from "../../lib/dialogs.js";
import { all, byId, h, redraw } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";
import { OptionsForm } from "../../options/form.js";
import { catalogue, lastOptions, rememberOptions } from "../../options/options.js";
import { nameAt } from "../members.js";
import { choose, freeSeats, handOn, seatsToHandOn } from "../people/seat-changes.js";

/** @import { Send, TableMessage } from "../types.js" */

export class HostMenu {
  #locks = all("[data-lock]").filter((input) => input instanceof HTMLInputElement);
  #handOvers = all("[data-hand-over]");
  /** @type {TableMessage | undefined} */
  #message;
  /** @type {OptionsForm | undefined} */
  #pace;
  /** @type {OptionsForm | undefined} */
  #clock;

  /**
   * @param {Send} send
   * @param {() => void} closeMenu
   */
  constructor(send, closeMenu) {
    this.send = send;
    this.closeMenu = closeMenu;
    for (const type of ["pause", "resume"]) {
      byId(type).addEventListener("click", () => {
        send({ type });
        closeMenu();
      });
    }
    for (const lock of this.#locks) {
      lock.addEventListener("change", () => send({ type: "lock", locked: lock.checked }));
    }
    for (const button of this.#handOvers) button.addEventListener("click", () => this.#handOver());
    byId("seat-bot").addEventListener("click", () => this.#seatBot());
    byId("end-game").addEventListener("click", () => this.#end());
  }

  /** @param {TableMessage} message */
  show(message) {
    const { can, locked, status } = message;
    this.#message = message;
    if (can.includes("pace")) this.#offerPace(message);
    if (can.includes("clock")) this.#offerClock(message);
    for (const lock of this.#locks) lock.checked = locked;
    for (const button of this.#handOvers) button.hidden = !heirs(message).length;
    byId("seat-bot").hidden = !can.includes("seat_bot") || !freeSeats(message).length;
    // The waiting room has them all in view.
    const controls = byId("host-controls");
    controls.hidden = status === "waiting" || !controls.querySelector(".stack > :not([hidden])");
    this.#offerSeats(message);
  }

  /** @param {TableMessage} message */
  #offerPace({ game, options }) {
    const declared = catalogue[game].options.practice.filter(({ name }) => name === "pace");
    this.#pace ??= new OptionsForm(byId("menu-pace"), declared, options, {
      onChange: (change) => {
        this.send({ type: "pace", ...change });
        rememberOptions(game, "practice", lastOptions(game, "practice", change));
      },
    });
    this.#pace.show(options);
  }

  /** @param {TableMessage} message */
  #offerClock({ game, options }) {
    const declared = catalogue[game].options.friends.filter(({ name }) => name === "turn_seconds");
    this.#clock ??= new OptionsForm(byId("menu-clock"), declared, options, {
      onChange: (change) => this.send({ type: "options", options: change }),
    });
    this.#clock.show(options);
  }

  /** @param {TableMessage} message */
  #offerSeats(message) {
    const holders = seatsToHandOn(message);
    redraw(
      byId("menu-seats"),
      holders.map(({ id, name }) => [id, name]),
      () =>
        holders.map((holder) => {
          const onclick = () => this.#message && handOn(holder, this.#message, this.send);
          const label = _("Hand on {name}’s seat", { name: nameAt(message, holder.seat ?? 0) });
          return h("button", { class: "button", onclick }, label);
        }),
    );
    byId("menu-seats").hidden = !holders.length;
  }

  #handOver() {
    if (!this.#message) return;
    const text = _("They run this table and its next games, until they hand it on.");
    choose(_("Who is the new host?"), text, _("Choose"), heirs(this.#message), ({ id }) => {
      this.send({ type: "hand_over", member: id });
      this.closeMenu();
    });
  }

  #seatBot() {
    const [seat] = this.#message ? freeSeats(this.#message) : [];
    if (this.send({ type: "seat_bot", seat })) toast(_("A bot sits down at the next deal."));
  }

  async #end() {
    const text = this.#message?.between_hands
      ? _("No more hands are dealt. Places go by the ledger.")
      : _("The hand in play is the last. Places go by the ledger.");
    if (!(await ask({ title: _("End the game?"), text, yes: _("End the game"), no: _("Play on") })))
      return;
    this.send({ type: "end" });
    this.closeMenu();
  }
}

/**
 * Those to whom the player may hand the table.
 * @param {TableMessage} message
 */
const heirs = ({ can, members, you }) =>
  can.includes("hand_over")
    ? members.filter(({ id, bot, away, left }) => id !== you && !bot && !away && !left)
    : [];
