/** What has happened and what was said, one sentence a line. */

import { withCards } from "../../cards/words.js";
import { onEscape } from "../../lib/dialogs.js";
import { byId, fill, h } from "../../lib/dom.js";

/** @import { GameEvent, Sentence } from "../types.js" */

const MOST_LINES = 400;

/** @typedef {{turn: number, element: HTMLElement}} Entry */

export class Log {
  #lines = byId("log-lines");
  #toggle = byId("open-log");
  #turn = 0;
  /** @type {Entry[]} */
  #told = [];
  /** @type {(Entry & {id: number})[]} */
  #said = [];
  /** @type {import("../types.js").Describe} Set once there is a game to tell of. */
  describe = () => null;

  constructor() {
    new ResizeObserver(() => this.#scroll()).observe(this.#lines);
    this.#toggle.addEventListener("click", () => {
      this.setOpen(this.#toggle.ariaExpanded !== "true");
      // It comes last in the page, a long way by Tab from its button.
      if (this.visible) this.#lines.focus();
    });
    byId("scene").addEventListener("click", () => this.setOpen(false));
    // Or it would hide what the keyboard has moved on to.
    for (const id of ["scene", "dock"]) {
      byId(id).addEventListener("keyup", ({ key }) => key === "Tab" && this.setOpen(false));
    }
    onEscape(() => this.setOpen(false));
  }

  get visible() {
    return this.#lines.offsetParent !== null;
  }

  /** In a waiting room it may be far down the page. */
  get inSight() {
    return this.visible && this.#lines.getBoundingClientRect().bottom <= innerHeight;
  }

  /** @param {boolean} open */
  setOpen(open) {
    const focused = byId("log").matches(":focus-within");
    byId("log").classList.toggle("open", open);
    if (focused && !this.visible) this.#toggle.focus();
    this.#toggle.ariaExpanded = String(open);
    if (open) this.#toggle.classList.remove("unread");
  }

  /**
   * @param {number} turn
   * @param {GameEvent[]} events
   * @returns {boolean} false if steps were missed, and the log should be fetched.
   */
  add(turn, events) {
    const entries = this.#entries({ turn, events });
    this.#append(this.#told, entries);

    const whole = turn === this.#turn + 1 && events.length > 0;
    this.#turn = turn;
    return whole;
  }

  /**
   * @param {Entry & {id: number}} entry
   * @param {boolean} news
   * @returns {boolean} false if the line was here already.
   */
  addChat(entry, news) {
    if (this.#said.some(({ id }) => id === entry.id)) return false;
    this.#append(this.#said, [entry]);
    if (news && !this.visible) this.#toggle.classList.add("unread");
    return true;
  }

  /** @param {{turn: number, events: GameEvent[]}[]} steps */
  restore(steps) {
    // Steps ahead of the table on screen will come with their own messages.
    this.#told = steps
      .filter(({ turn }) => turn <= this.#turn)
      .flatMap((step) => this.#entries(step));
    this.#merge();
  }

  /** @param {(Entry & {id: number})[]} entries */
  restoreChat(entries) {
    this.#said = entries;
    this.#merge();
  }

  /**
   * @template {Entry} Kind
   * @param {Kind[]} list
   * @param {Kind[]} entries
   */
  #append(list, entries) {
    const { scrollHeight, scrollTop, clientHeight } = this.#lines;
    const following = scrollHeight - scrollTop - clientHeight < 40;
    list.push(...entries);
    this.#lines.append(...entries.map(({ element }) => element));
    for (const { element } of list.splice(0, list.length - MOST_LINES)) element.remove();
    if (following) this.#scroll();
  }

  #merge() {
    const entries = [...this.#told, ...this.#said].sort((one, other) => one.turn - other.turn);
    fill(this.#lines, ...entries.map(({ element }) => element));
    this.#scroll();
  }

  /** @param {{turn: number, events: GameEvent[]}} step */
  #entries({ turn, events }) {
    const sentences = events.flatMap((event) => this.describe(event, turn) ?? []);
    return sentences.map((sentence) => ({ turn, element: logLine(sentence) }));
  }

  #scroll() {
    this.#lines.scrollTop = this.#lines.scrollHeight;
  }
}

/** @param {Sentence} sentence */
export function logLine({ text, style }) {
  return h("li", { class: style }, ...withCards(text));
}
