/** Where there is bluffing: the buttons that claim a pishti, and that answer a claim. */

import { announce } from "../../lib/announce.js";
import { h } from "../../lib/dom.js";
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
  #claim = h("button", { class: "button", onclick: () => this.#toggle() }, "Claim a pishti");
  #believe = this.#answer("believe", "Believe");
  #challenge = this.#answer("challenge", "Challenge");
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
      this.room.shortcut("C", "Claim a pishti with the next card", this.#claim);
      this.room.shortcut("A", "Believe a claim", this.#believe);
      this.room.shortcut("K", "Challenge a claim", this.#challenge);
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
    if (view.claimant !== undefined) {
      return ["Is it a pishti?", `Believing gives ${prize}. A challenge is for ${2 * prize}.`];
    }
    return this.armed
      ? ["Tap the card to lay face down.", `${prize} if believed. A challenge is for ${2 * prize}.`]
      : ["Your turn. Tap a card.", "Or claim a pishti, with any card face down."];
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
