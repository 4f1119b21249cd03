/** What an empty seat shows: that it is free, a way to take it, or who is coming. */

import { h, redraw } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";

/** @import { TableMessage } from "../types.js" */

export class Vacancy {
  element = h("div", { class: "vacancy", hidden: true });

  /** @param {number} seat */
  constructor(seat) {
    this.seat = seat;
  }

  /** @param {TableMessage | null} message Null while the seat has a holder. */
  show(message) {
    this.element.hidden = !message;
    if (!message) return;
    const { members, you, can, open_seats: open = [] } = message;
    const comer = members.find(({ claim }) => claim === this.seat);
    const offered = can.includes("take_seat") && open.includes(this.seat);
    redraw(this.element, [comer?.name, comer?.avatar, offered], () => {
      if (!comer) return [offered ? this.#offer() : h("p", { class: "free" }, _("Empty"))];
      const name = h("bdi", {}, comer.id === you ? _("You") : comer.name);
      return [
        h("img", { class: "avatar", alt: "", src: comer.avatar }),
        h("p", { class: "comer" }, name, " ", h("span", {}, _("Joining"))),
      ];
    });
  }

  #offer() {
    const onclick = () =>
      this.element.dispatchEvent(
        new CustomEvent("seat-wanted", { detail: this.seat, bubbles: true }),
      );
    const label = _("Sit here, in seat {number}", { number: this.seat + 1 });
    return h("button", { class: "free", "aria-label": label, onclick }, _("Sit here"));
  }
}
