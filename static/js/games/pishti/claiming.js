/** Where there is bluffing: the buttons that claim a pishti, and that answer a claim. */

import { announce } from "../../lib/announce.js";
import { h } from "../../lib/dom.js";
import { _, p_ } from "../../lib/words.js";
import { prizeOn } from "./words.js";

/** @import { Room } from "../../table/types.js" */
/** @import { Message } from "./types.js" */

export const DOUBLE_TAP = 350;

export class Claiming {
  /** The next card that is tapped goes face down. */
  armed = false;
  #toggledAt = -DOUBLE_TAP;
  /** @type {Message | undefined} */
  #message;
  #claim = h("button", { class: "button", onclick: () => this.#toggle() }, _("Claim a pishti"));
  #believe = this.#answer("believe", p_("answer to a claim", "Believe"));
  #challenge = this.#answer("challenge", p_("answer to a claim", "Challenge"));
  element = h("div", { class: "row claiming" }, this.#claim, this.#believe, this.#challenge);

  /**
   * @param {Room} room
   * @param {() => void} onArmed
   */
  constructor(room, onArmed) {
    this.room = room;
    this.onArmed = onArmed;
  }

  /** @param {Message} message */
  offer(message) {
    if (!this.#message && message.view.records) {
      this.room.shortcut("C", _("Claim a pishti with the next card"), this.#claim);
      this.room.shortcut("A", _("Believe a claim"), this.#believe);
      this.room.shortcut("K", _("Challenge a claim"), this.#challenge);
    }
    if (message.turn !== this.#message?.turn) this.armed = false;
    this.#message = message;
    const kinds = message.legal.map(({ kind }) => kind);
    this.#claim.hidden = !kinds.includes("claim");
    this.#claim.ariaPressed = String(this.armed);
    this.#believe.hidden = this.#challenge.hidden = !kinds.includes("believe");
    this.element.hidden = this.#claim.hidden && this.#believe.hidden;
  }

  /** Where the keyboard waits while there is a claim to answer. */
  get homes() {
    return this.#believe.hidden ? [] : [this.#believe];
  }

  /** @returns {[string, string] | null} What is asked and what is at stake, if anything is. */
  get prompt() {
    if (!this.#message || this.element.hidden) return null;
    const { view } = this.#message;
    const prize = prizeOn(view.pile[0]);
    const stakes = { prize, doubled: 2 * prize };
    if (view.claimant !== undefined) {
      return [
        _("Is it a pishti?"),
        _("Believing gives {prize}. A challenge is for {doubled}.", stakes),
      ];
    }
    return this.armed
      ? [
          _("Tap the card to lay face down."),
          _("{prize} if believed. A challenge is for {doubled}.", stakes),
        ]
      : [_("Your turn. Tap a card."), _("Or claim a pishti, with any card face down.")];
  }

  #toggle() {
    // A second tap would undo the first, and the card would go face up.
    if (performance.now() - this.#toggledAt < DOUBLE_TAP) return;
    this.#toggledAt = performance.now();
    this.armed = !this.armed;
    this.onArmed();
    announce(this.prompt?.join(" ") ?? "");
  }

  /**
   * @param {string} kind
   * @param {string} label
   */
  #answer(kind, label) {
    return h("button", { class: "button", onclick: () => this.room.play({ kind }) }, label);
  }
}
