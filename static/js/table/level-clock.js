/** When the next level comes. A timed one is counted down between messages. */

import { _, n_ } from "../lib/words.js";

/** @typedef {{ends_in: number, running: boolean}} Countdown A message's `level_clock`. */

export class LevelClock {
  /** @type {Countdown | null} */
  #countdown = null;
  #heardAt = 0;
  /** @type {number | undefined} */
  #ticking;

  /** @param {() => void} onTick Called as each second passes. */
  constructor(onTick) {
    this.onTick = onTick;
  }

  /** @param {Countdown | null} countdown The same one given again does not start over. */
  set(countdown) {
    if (countdown === this.#countdown) return;
    [this.#countdown, this.#heardAt] = [countdown, performance.now()];
    this.#wind();
  }

  /** Whole seconds left, or null where levels are not timed. */
  get seconds() {
    return this.#countdown && Math.ceil(this.#left);
  }

  get #left() {
    const { ends_in: endsIn = 0, running } = this.#countdown ?? {};
    return Math.max(0, endsIn - (running ? (performance.now() - this.#heardAt) / 1000 : 0));
  }

  #wind() {
    clearTimeout(this.#ticking);
    if (!this.#countdown?.running || !this.#left) return;
    const tick = () => {
      this.onTick();
      this.#wind();
    };
    this.#ticking = setTimeout(tick, Math.ceil((this.#left % 1 || 1) * 1000));
  }
}

/**
 * @param {string} stakes Those of the next level.
 * @param {number | null} hands Until it begins, where levels go by hands.
 */
export function nextLevelText(stakes, hands) {
  if (hands === null) return _("Next: {stakes}", { stakes });
  if (hands === 1) return _("Next hand: {stakes}", { stakes });
  return n_("In {count} hand: {stakes}", "In {count} hands: {stakes}", hands, { stakes });
}
