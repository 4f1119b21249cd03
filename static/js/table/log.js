/** One sentence an event, for the eye and for a screen reader alike. */

import { spoken, withCards } from "../cards/words.js";
import { byId, fill, h } from "../lib/dom.js";
import { ordinal } from "../lib/words.js";

/** @import { GameEvent, Sentence } from "./types.js" */

const MOST_LINES = 400;

/**
 * The events that mean the same in every game.
 * @param {GameEvent} event
 * @param {import("./types.js").Who} who
 * @returns {Sentence | null}
 */
export function describeCommon({ kind, seat, place }, who) {
  if (kind === "timeout") return { text: `${who(seat)} ran out of time.` };
  if (kind === "leave") return { text: `${who(seat)} left the game.`, style: "notable" };
  if (kind !== "out") return null;
  return { text: `${who(seat)} went out in ${ordinal(place)} place.`, style: "notable" };
}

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
    };
    new ResizeObserver(() => this.#scroll()).observe(this.#lines);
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
    for (const { text } of sentences) this.say(spoken(text));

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
  return h("li", { class: style }, ...withCards(text));
}
