/** Lets a player choose to show before the hand ends, since the break after it may be short. */

import { h } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";

/** @import { Room } from "../../table/types.js" */
/** @import { Message } from "./types.js" */

export class ShowAhead {
  #switch = h("input", { type: "checkbox", role: "switch" });
  element = h("label", { class: "switch" }, _("Show after hand"), this.#switch);
  #handNo = 0;

  /** @param {Room} room */
  constructor(room) {
    this.room = room;
  }

  /** @param {Message} message */
  offer({ view, can, legal, turn, options }) {
    // The choice is for these two cards alone.
    if (view.hand_no !== this.#handNo) this.#switch.checked = false;
    this.#handNo = view.hand_no;
    // A ranked table allows no showing, and practice has nobody to show.
    const amongFriends = can.includes("sit_out") && can.includes("chat");
    this.element.hidden = legal.length > 0 || !amongFriends || options.pace === "instant";
    if (this.#switch.checked && can.includes("show")) {
      this.#switch.checked = false;
      this.room.send?.({ type: "show", turn });
    }
  }
}
