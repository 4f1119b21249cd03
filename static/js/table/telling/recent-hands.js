/** The way to the recent hands, in a game that can sum one up. The sheet is fetched when wanted. */

import { call } from "../../lib/api.js";
import { toast } from "../../lib/dialogs.js";
import { byId, h, icon } from "../../lib/dom.js";
import { addShortcut } from "../../lib/shortcuts.js";
import { _ } from "../../lib/words.js";

/** @import { Describe, GameModule, TableMessage } from "../types.js" */

const NAME = _("Recent hands");

export class RecentHands {
  #button = h(
    "button",
    { class: "recent-hands", "aria-label": NAME, title: NAME, onclick: () => this.#open() },
    icon("history"),
  );
  /** @type {TableMessage | undefined} */
  #message;
  #opening = false;

  /**
   * @param {NonNullable<GameModule["loadRecentHands"]>} load
   * @param {string} table
   * @param {Describe} describe
   */
  constructor(load, table, describe) {
    this.load = load;
    this.table = table;
    this.describe = describe;
    addShortcut("table", "E", NAME, this.#button);
  }

  /** @param {TableMessage} message */
  show(message) {
    this.#message = message;
    // The scene is cleared whenever the viewer changes seats.
    if (message.can.includes("proof") && !this.#button.isConnected) {
      byId("scene").append(this.#button);
    }
  }

  async #open() {
    if (this.#opening) return;
    this.#opening = true;
    try {
      const [{ showHands }, { hands }] = await Promise.all([
        this.load(),
        call("GET", `/api/tables/${this.table}/hands`),
      ]);
      if (this.#message) showHands(NAME, hands, this.#message, this.describe);
    } catch {
      toast(_("The recent hands could not be loaded. Try again."));
    } finally {
      this.#opening = false;
    }
  }
}
