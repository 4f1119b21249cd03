/** Whether a friends' table is open to anyone: the host's switch, and word of it for the rest. */

import { toast } from "../../lib/dialogs.js";
import { all } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";

/** @import { Send, TableMessage } from "../types.js" */

export class Listing {
  #switches = all("[data-list] input").filter((input) => input instanceof HTMLInputElement);
  /** @type {boolean | undefined} */
  #was;

  /** @param {Send} send */
  constructor(send) {
    for (const input of this.#switches) {
      input.addEventListener("change", () => send({ type: "list", listed: input.checked }));
    }
  }

  /** @param {TableMessage} message */
  show({ listed, can, status }) {
    const hosts = can.includes("lock");
    const over = status === "finished";
    for (const input of this.#switches) input.checked = listed;
    for (const label of all("[data-list]")) label.hidden = !hosts || over;
    for (const note of all("[data-listed]")) note.hidden = !listed || hosts || over;
    if (!hosts && this.#was === !listed) {
      toast(
        listed ? _("The host has opened this table to anyone.") : _("This table is private again."),
      );
    }
    this.#was = listed;
  }
}
