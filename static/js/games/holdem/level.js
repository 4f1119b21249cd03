/** The level: the blinds and ante now, what comes next and when, and whether rebuys are open. */

import { h } from "../../lib/dom.js";
import { count, listOf } from "../../lib/words.js";
import { signed } from "../../table/ledger-rows.js";
import { clockText, LevelClock } from "../../table/level-clock.js";
import { me } from "../../table/members.js";
import { brief, rounded, stakesText } from "./words.js";

/** @import { Room } from "../../table/types.js" */
/** @import { Message, View } from "./types.js" */

export class Level {
  /** Lettered on the cloth, under the board. A game with no house rules has none. */
  #legend = h("p", { class: "legend" });
  #clock = new LevelClock(() => this.#drawHeadline());
  /** @type {Message | undefined} */
  #message;

  /** @param {Room} room */
  constructor(room) {
    this.room = room;
    room.centre.append(this.#legend);
  }

  /** @param {Message} message */
  show(message) {
    const { view, last_hand: lastHand, level_clock: countdown = null, result, options } = message;
    this.#message = message;
    this.#clock.set(result ? null : countdown);
    this.#drawHeadline();
    const facts = [
      view.ante > 0 && `${view.ante_kind === "each" ? "Ante" : "BB ante"} ${brief(view.ante)}`,
      !result && view.entry_open && !view.ring && "Rebuys open",
      !result && lastHand && "Final hand",
      // Stacks are evened at each deal, so they do not show it.
      options.cap && `Your score ${signed((me(message)?.score ?? 0) - Number(options.stack))}`,
    ];
    this.#legend.textContent = facts.filter(Boolean).join(" · ");
    this.#legend.classList.toggle("urgent", Boolean(lastHand && !result));
  }

  #drawHeadline() {
    // The clock may outlive its table, which is laid afresh for a new seat and hidden once closed.
    if (!this.#message || !this.#legend.isConnected || this.#legend.closest("[hidden]")) return;
    const view = withRise(this.#message);
    const { handLimit } = this.room;
    const ahead = handLimit ? `Hand ${view.hand_no} of ${handLimit}` : this.#next(view);
    this.room.headline(`Blinds ${view.blinds.map(brief).join("/")}`, ahead);
  }

  /** @param {View} view */
  #next({ next_blinds: blinds, next_ante: ante, hands_until_rise: hands, level, ring }) {
    if (!blinds) return ring ? "Ring game" : "";
    // A phone's bar must still have room for the time.
    const next = ante
      ? `${blinds.map(rounded).join("/")} +${rounded(ante)}`
      : blinds.map(brief).join("/");
    const { seconds } = this.#clock;
    if (hands === 1 || seconds === 0) return `${next} next hand`;
    if (hands) return `${next} in ${count(hands, "hand")}`;
    return seconds === null ? `Level ${level}` : `${next} in ${clockText(seconds)}`;
  }
}

/**
 * In a tournament, a level's hands are counted over all its tables.
 * @param {Message} message
 * @returns {View}
 */
function withRise({ view, tournament }) {
  const left = tournament?.hands_left ?? null;
  return left === null ? view : { ...view, hands_until_rise: left + 1 };
}

/** @param {Message} message */
export function levelText(message) {
  const { level_clock: clock, last_hand: lastHand } = message;
  const view = withRise(message);
  const stakes = stakesText(view.blinds, view.ante);
  const sentences = [
    view.next_blinds ? `Level ${view.level}: blinds ${stakes}.` : `The blinds stay at ${stakes}.`,
    riseText(view, clock ? Math.ceil(clock.ends_in) : null),
    clock && !clock.running && "The clock is stopped.",
    entryText(view),
    lastHand && "This is the final hand.",
  ];
  return sentences.filter(Boolean).join(" ");
}

/**
 * @param {View} view
 * @param {number | null} seconds
 */
function riseText({ next_blinds: blinds, next_ante: ante, hands_until_rise: hands }, seconds) {
  if (!blinds) return "";
  const next = stakesText(blinds, ante);
  if (hands === 1 || seconds === 0) return `They rise to ${next} at the next hand.`;
  if (hands) return `They rise to ${next} in ${count(hands, "hand")}.`;
  if (seconds === null) return `Next they rise to ${next}.`;
  const parts = [count(Math.floor(seconds / 60), "minute"), count(seconds % 60, "second")];
  return `They rise to ${next} in ${listOf(parts.filter((part) => !part.startsWith("0")))}.`;
}

/** @param {View} view */
function entryText({ ring, entry_open: open, entry_levels: levels, next_blinds: next }) {
  if (ring || !levels) return "";
  if (!open) return "Rebuys have closed.";
  return next ? `Rebuys are open through level ${levels}.` : "Rebuys are open.";
}
