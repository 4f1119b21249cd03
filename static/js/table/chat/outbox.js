/** Chat lines on their way. Each has a key, so that however often it is sent it is said once. */

import { recall, remember } from "../../lib/storage.js";
import { n_ } from "../../lib/words.js";

/** Long enough that a sound connection never shows the note. */
const PATIENCE = 1500;

export class Outbox {
  #note = document.getElementById("unsent");
  #group = document.getElementById("chat")?.dataset.group;
  /** @type {Map<string, string>} Each line's text, by its key. */
  #lines;

  /** @param {import("../types.js").Send} send */
  constructor(send) {
    this.send = send;
    const kept = Object(recall("unsent"));
    this.#lines = new Map(kept.group === this.#group ? kept.lines : []);
  }

  /**
   * @param {string} text
   * @returns {boolean} false if it must wait for a connection.
   */
  add(text) {
    const key = crypto.getRandomValues(new Uint32Array(2)).join("-");
    this.#lines.set(key, text);
    this.#keep();
    const sent = this.send({ type: "chat", text, key });
    setTimeout(() => this.#lines.has(key) && this.#showNote(), sent ? PATIENCE : 0);
    return sent;
  }

  /** @param {string} key Of a line that has been said, or refused. */
  take(key) {
    const text = this.#lines.get(key);
    if (this.#lines.delete(key)) {
      this.#keep();
      if (this.#note?.textContent) this.#showNote();
    }
    return text;
  }

  sendAgain() {
    for (const [key, text] of this.#lines) this.send({ type: "chat", text, key });
  }

  /** Through a reload, or Play again. */
  #keep() {
    remember("unsent", { group: this.#group, lines: [...this.#lines] });
  }

  #showNote() {
    const { size } = this.#lines;
    this.#note?.replaceChildren(
      size
        ? n_(
            "{count} line to send once you are connected",
            "{count} lines to send once you are connected",
            size,
          )
        : "",
    );
  }
}
