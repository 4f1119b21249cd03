/** One sentence an event, for the eye and for a screen reader alike. */

import { cardName, rankIndex, SUIT_NAMES } from "../cards/names.js";
import { byId, fill, h, svg } from "../lib/dom.js";

/** @import { GameEvent, Sentence } from "./types.js" */

const CARD = /\[(\w\w)\]/g;
const MOST_LINES = 400;

/**
 * Cards for a sentence.
 * @param {string[]} cards
 */
export const written = (cards) => cards.map((card) => `[${card}]`).join(" ");

export class Log {
  #lines = byId("log-lines");
  #spoken = byId("spoken");
  #turn = 0;

  /** @param {(event: GameEvent) => Sentence | null} describe */
  constructor(describe) {
    this.describe = describe;
    const toggle = byId("open-log");
    /** @param {boolean} open */
    const setOpen = (open) => {
      byId("log").classList.toggle("open", open);
      toggle.ariaExpanded = String(open);
      this.#scroll();
    };
    toggle.addEventListener("click", () => setOpen(toggle.ariaExpanded !== "true"));
    byId("scene").addEventListener("click", () => setOpen(false));
    addEventListener("keydown", ({ key }) => key === "Escape" && setOpen(false));
  }

  /**
   * @param {number} turn
   * @param {GameEvent[]} events
   * @returns {boolean} false if steps were missed, and the log should be fetched.
   */
  add(turn, events) {
    const { scrollHeight, scrollTop, clientHeight } = this.#lines;
    const following = scrollHeight - scrollTop - clientHeight < 40;
    const sentences = this.#sentences(events);
    this.#lines.append(...sentences.map(line));
    while (this.#lines.childElementCount > MOST_LINES) this.#lines.firstElementChild?.remove();
    if (following) this.#scroll();
    fill(this.#spoken);
    for (const { text } of sentences) this.say(text.replace(CARD, (_, card) => cardName(card)));

    const whole = turn === this.#turn + 1 && events.length > 0;
    this.#turn = turn;
    return whole;
  }

  /** @param {{turn: number, events: GameEvent[]}[]} steps */
  restore(steps) {
    // Steps ahead of the table on screen will come with their own messages.
    const events = steps.filter(({ turn }) => turn <= this.#turn).flatMap((step) => step.events);
    fill(this.#lines, ...this.#sentences(events).map(line));
    this.#scroll();
  }

  /** @param {string} text */
  say(text) {
    this.#spoken.append(h("span", {}, `${text} `));
  }

  /** @param {GameEvent[]} events */
  #sentences(events) {
    return events.flatMap((event) => this.describe(event) ?? []);
  }

  #scroll() {
    this.#lines.scrollTop = this.#lines.scrollHeight;
  }
}

/** @param {Sentence} sentence */
function line({ text, style }) {
  const parts = text.split(CARD).map((part, index) => (index % 2 ? cardWord(part) : part));
  return h("li", { class: style }, ...parts);
}

/** @param {string} card */
function cardWord(card) {
  const suit = svg("svg", { viewBox: "0 0 100 100" }, svg("use", { href: `#suit-${card[1]}` }));
  const attributes = { class: "card-word", role: "img", "aria-label": cardName(card) };
  const word = h("span", attributes, rankIndex(card[0]), suit);
  word.style.color = `var(--${SUIT_NAMES[card[1]]})`;
  return word;
}
