/** The amount to raise to: four sizes, a slider and a field, kept in step. */

import { h } from "../../lib/dom.js";
import { _, figure, p_, readFigure } from "../../lib/words.js";
import { potOf } from "./chips.js";

/** @import { Action } from "../../table/types.js" */
/** @import { View } from "./types.js" */

const SIZES = [p_("size of a raise", "Min"), _("½ pot"), _("Pot"), _("All in")];
const NOTCHES = 100;

export class RaiseAmount {
  /** @type {number | null} */
  #chosen = null;
  #min = 0;
  #max = 0;
  #open = false;
  #turn = 0;
  /** @type {number[]} */
  #sizes = [];

  #sizeButtons = SIZES.map((name, index) =>
    h("button", { class: "button", onclick: () => this.#set(this.#sizes[index]) }, name),
  );
  /** @type {HTMLInputElement} */
  #slider = h("input", {
    type: "range",
    max: NOTCHES,
    "aria-label": _("Raise size"),
    oninput: () => this.#set(this.#amountAt(this.#slider.valueAsNumber), this.#slider),
  });
  /** @type {HTMLInputElement} */
  #field = h("input", {
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
    "aria-label": _("Amount to raise to"),
    onfocus: () => this.#field.select(),
    oninput: () => this.#set(readFigure(this.#field.value), this.#field),
  });

  parts = [
    h("div", { class: "row sizes" }, ...this.#sizeButtons),
    h("div", { class: "amount" }, this.#slider, this.#field),
  ];

  /**
   * @param {() => void} onChange
   * @param {(entered: boolean) => void} onLeave On Enter or Escape in the field.
   */
  constructor(onChange, onLeave) {
    this.onChange = onChange;
    this.#field.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== "Escape") return;
      event.preventDefault();
      onLeave(event.key === "Enter");
    });
  }

  /** @param {number} index From Min to All in. */
  sizeButton(index) {
    return this.#sizeButtons[index];
  }

  type() {
    this.#field.focus();
  }

  /** Null while no raise is open, or the field holds no legal one. */
  get value() {
    return this.#open ? this.#chosen : null;
  }

  /** What may be typed, while the field holds something else. */
  get range() {
    return this.#open && this.value === null ? `${figure(this.#min)}–${figure(this.#max)}` : "";
  }

  get allIn() {
    return this.value === this.#max;
  }

  /**
   * @param {Action | undefined} raise
   * @param {View} view
   * @param {number} turn
   */
  offer(raise, view, turn) {
    this.#open = raise !== undefined;
    for (const part of this.parts) part.hidden = !raise;
    // Neither a pause nor someone coming or going must reset a size half chosen.
    if (!raise || view.seat === null || turn === this.#turn) return;
    this.#turn = turn;
    this.#min = raise.min ?? 0;
    this.#max = raise.max ?? 0;
    // A pot-sized raise is a call, and then a bet of all that is in the middle.
    const called = view.seats[view.seat].bet + view.to_call;
    const pot = potOf(view) + view.to_call;
    const sizes = [this.#min, called + Math.round(pot / 2), called + pot, this.#max];
    this.#sizes = sizes.map((amount) => this.#within(amount));
    this.#set(this.#min);
  }

  /**
   * @param {number} amount
   * @param {HTMLInputElement} [source] The control in the player's hand, which is left alone.
   */
  #set(amount, source) {
    const legal = amount === this.#within(amount);
    this.#chosen = legal ? amount : null;
    this.#field.ariaInvalid = String(!legal);
    if (source !== this.#field) this.#field.value = String(amount);
    if (legal && source !== this.#slider) {
      const share = (amount - this.#min) / (this.#max - this.#min || 1);
      this.#slider.valueAsNumber = Math.round(Math.sqrt(share) * NOTCHES);
    }
    if (legal) this.#slider.ariaValueText = figure(amount);
    const size = this.allIn ? SIZES.length - 1 : this.#sizes.indexOf(amount);
    for (const [index, button] of this.#sizeButtons.entries()) {
      button.ariaPressed = String(index === size);
    }
    this.onChange();
  }

  /**
   * The slider is finer at its low end, where most bets are.
   * @param {number} notch
   */
  #amountAt(notch) {
    if (notch === 0 || notch === NOTCHES) return notch ? this.#max : this.#min;
    const amount = this.#min + (this.#max - this.#min) * (notch / NOTCHES) ** 2;
    return this.#within(Math.round(amount / 5) * 5);
  }

  /** @param {number} amount */
  #within(amount) {
    return Math.min(Math.max(amount, this.#min), this.#max);
  }
}
