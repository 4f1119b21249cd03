/** The level: the blinds and ante now, what comes next and when, and whether rebuys are open. */

import { h } from "../../lib/dom.js";
import { _, clockText, listOf, n_ } from "../../lib/words.js";
import { signed } from "../../table/chips/ledger-rows.js";
import { LevelClock } from "../../table/level-clock.js";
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
    const ante = brief(view.ante);
    const score = (me(message)?.score ?? 0) - Number(options.stack);
    const facts = [
      view.ante > 0 &&
        (view.ante_kind === "each" ? _("Ante {ante}", { ante }) : _("BB ante {ante}", { ante })),
      !result && view.entry_open && !view.ring && _("Rebuys open"),
      !result && lastHand && _("Final hand"),
      // Stacks are evened at each deal, so they do not show it.
      options.cap && _("Your score {score}", { score: signed(score) }),
    ];
    this.#legend.textContent = facts.filter(Boolean).join(" · ");
    this.#legend.classList.toggle("urgent", Boolean(lastHand && !result));
  }

  #drawHeadline() {
    // The clock may outlive its table, which is laid afresh for a new seat and hidden once closed.
    if (!this.#message || !this.#legend.isConnected || this.#legend.closest("[hidden]")) return;
    const view = withRise(this.#message);
    const { handLimit } = this.room;
    const ahead = handLimit
      ? _("Hand {number} of {limit}", { number: view.hand_no, limit: handLimit })
      : this.#message.result
        ? ""
        : this.#next(view);
    this.room.headline(_("Blinds {stakes}", { stakes: view.blinds.map(brief).join("/") }), ahead);
  }

  /** @param {View} view */
  #next({ next_blinds: blinds, next_ante: ante, hands_until_rise: hands, level, ring }) {
    if (!blinds) return ring ? _("Ring game") : "";
    // A phone's bar must still have room for the time.
    const stakes = ante
      ? `${blinds.map(rounded).join("/")} +${rounded(ante)}`
      : blinds.map(brief).join("/");
    const { seconds } = this.#clock;
    if (hands === 1 || seconds === 0) return _("{stakes} next hand", { stakes });
    if (hands)
      return n_("{stakes} in {count} hand", "{stakes} in {count} hands", hands, { stakes });
    if (seconds === null) return _("Level {level}", { level });
    return _("{stakes} in {time}", { stakes, time: clockText(seconds) });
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
    view.next_blinds
      ? _("Level {level}: blinds {stakes}.", { level: view.level, stakes })
      : _("The blinds stay at {stakes}.", { stakes }),
    riseText(view, clock ? Math.ceil(clock.ends_in) : null),
    clock && !clock.running && _("The clock is stopped."),
    entryText(view),
    lastHand && _("This is the final hand."),
  ];
  return sentences.filter(Boolean).join(" ");
}

/**
 * @param {View} view
 * @param {number | null} seconds
 */
function riseText({ next_blinds: blinds, next_ante: ante, hands_until_rise: hands }, seconds) {
  if (!blinds) return "";
  const stakes = stakesText(blinds, ante);
  if (hands === 1 || seconds === 0) return _("They rise to {stakes} at the next hand.", { stakes });
  if (hands)
    return n_(
      "They rise to {stakes} in {count} hand.",
      "They rise to {stakes} in {count} hands.",
      hands,
      { stakes },
    );
  if (seconds === null) return _("Next they rise to {stakes}.", { stakes });
  return _("They rise to {stakes} in {time}.", { stakes, time: timeText(seconds) });
}

/** @param {number} time In seconds. */
function timeText(time) {
  const [minutes, seconds] = [Math.floor(time / 60), time % 60];
  return listOf([
    ...(minutes ? [n_("{count} minute", "{count} minutes", minutes)] : []),
    ...(seconds ? [n_("{count} second", "{count} seconds", seconds)] : []),
  ]);
}

/** @param {View} view */
function entryText({ ring, entry_open: open, entry_levels: levels, next_blinds: next }) {
  if (ring || !levels) return "";
  if (!open) return _("Rebuys have closed.");
  return next
    ? _("Rebuys are open through level {level}.", { level: levels })
    : _("Rebuys are open.");
}
