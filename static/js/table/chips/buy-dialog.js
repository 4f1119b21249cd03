/** How many chips to bring to a ring game: a slider and a field, kept in step. */

import { openPanel, toast } from "../../lib/dialogs.js";
import { h } from "../../lib/dom.js";
import { _, figure, n_, p_, readFigure } from "../../lib/words.js";
import { me } from "../members.js";
import { freeSeats } from "../people/seat-changes.js";
import { ownRow } from "./ledger-rows.js";

/** @import { Send, TableMessage } from "../types.js" */

export class BuyDialog {
  #min = 0;
  #max = 0;
  #about = h("p", { class: "muted" });
  /** @type {HTMLInputElement} */
  #slider = h("input", {
    type: "range",
    "aria-label": _("Size of the buy-in"),
    oninput: () => this.#slide(),
  });
  /** @type {HTMLInputElement} */
  #field = h("input", {
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
    enterkeyhint: "done",
    maxlength: 20,
    "aria-label": _("Chips"),
    "aria-describedby": "buy-range",
    onfocus: () => this.#field.select(),
    oninput: () => this.#draw(),
  });
  #range = h("p", { id: "buy-range", class: "help", "aria-live": "polite" });
  #confirm = h("button", { class: "button primary", autofocus: true });

  /**
   * @param {number} usual
   * @param {Send} send
   * @param {number} [seat] Left out by someone who has one.
   */
  constructor(usual, send, seat) {
    this.send = send;
    this.seat = seat;
    this.#field.value = figure(usual);
    const amount = h("div", { class: "slider buy-amount" }, this.#slider, this.#field);
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.#buy();
    };
    this.element = openPanel(
      seat === undefined ? _("Add chips") : p_("dialog title", "Buy in"),
      this.#about,
      h("form", { class: "stack", onsubmit }, h("div", {}, amount, this.#range), this.#confirm),
    );
  }

  get open() {
    return this.element.open;
  }

  /** @param {TableMessage} message */
  show(message) {
    // Two who come together are both shown to the first free seat.
    if (this.seat !== undefined && !message.open_seats.includes(this.seat)) {
      this.seat = freeSeats(message)[0] ?? this.seat;
    }
    const lapsed = this.seat !== undefined && !message.open_seats.includes(this.seat);
    if (!message.buy || lapsed) {
      this.element.close();
      toast(lapsed ? _("That seat is no longer to be had.") : _("You cannot add chips now."));
      return;
    }
    ({ min: this.#min, max: this.#max } = message.buy);
    this.#about.textContent = this.seat === undefined ? toppingUp(message) : sittingDown(message);
    Object.assign(this.#slider, {
      min: this.#min,
      max: this.#max,
      hidden: this.#min === this.#max,
    });
    this.#draw();
  }

  /** Null while the field holds nothing that can be bought. */
  get #chips() {
    const typed = readFigure(this.#field.value);
    return typed >= this.#min && typed <= this.#max ? typed : null;
  }

  /** A finger lands on round numbers, and an arrow key goes to the next. */
  #slide() {
    const [from, to] = [this.#chips ?? 0, this.#slider.valueAsNumber];
    const notch = 10 ** Math.max(0, Math.floor(Math.log10((this.#max - this.#min) / 15)));
    const byKey = Math.abs(to - from) === 1;
    const round = byKey ? (to > from ? Math.ceil : Math.floor) : Math.round;
    const rounded = Math.min(Math.max(round(to / notch) * notch, this.#min), this.#max);
    this.#field.value = figure(to === this.#min || to === this.#max ? to : rounded);
    this.#draw();
  }

  #draw() {
    const chips = this.#chips;
    const range =
      this.#min === this.#max
        ? _("It must be {amount}.", { amount: this.#min })
        : _("Choose from {min} to {max}.", { min: this.#min, max: this.#max });
    if (range !== this.#range.textContent) this.#range.textContent = range;
    this.#range.classList.toggle("error", chips === null);
    this.#field.ariaInvalid = String(chips === null);
    if (chips === null) {
      this.#confirm.textContent = this.seat === undefined ? _("Add chips") : _("Sit down");
      return;
    }
    this.#slider.valueAsNumber = chips;
    this.#slider.ariaValueText = n_("{count} chip", "{count} chips", chips);
    const label =
      this.seat === undefined
        ? n_("Add {count} chip", "Add {count} chips", chips)
        : n_("Sit down with {count} chip", "Sit down with {count} chips", chips);
    if (label !== this.#confirm.textContent) this.#confirm.textContent = label;
  }

  #buy() {
    const [seat, chips] = [this.seat, this.#chips];
    const wish = seat === undefined ? { type: "buy", chips } : { type: "take_seat", seat, chips };
    if (chips === null) this.#field.focus();
    else if (this.send(wish)) this.element.close();
    else toast(_("You are not connected. Try again in a moment."));
  }
}

/** @param {TableMessage} message */
function toppingUp(message) {
  const coming = me(message)?.buying;
  return coming
    ? _("The chips arrive at the next deal. They replace the {amount} that you asked for.", {
        amount: coming,
      })
    : _("The chips arrive at the next deal.");
}

/** @param {TableMessage} message */
function sittingDown(message) {
  const leftWith = ownRow(message)?.chips;
  return leftWith && leftWith === message.buy?.min
    ? n_(
        "You left with {count} chip, and whoever comes back brings at least as many.",
        "You left with {count} chips, and whoever comes back brings at least as many.",
        leftWith,
      )
    : _("You join at the next deal. The ledger counts what you bring and what you leave with.");
}
