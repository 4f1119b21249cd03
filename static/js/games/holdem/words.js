import { written } from "../../cards/words.js";
import { figure, lowerFirst } from "../../lib/words.js";
import { together } from "../../table/members.js";

/** @import { GameEvent, Outcome, Sentence, Who } from "../../table/types.js" */
/** @import { Award } from "./types.js" */

/**
 * Each deed as a seat's label, and as the log tells it.
 * @type {Record<string, {label: string, told: string}>}
 */
export const DEEDS = {
  small_blind: { label: "Small blind", told: "posted the small blind of" },
  big_blind: { label: "Big blind", told: "posted the big blind of" },
  fold: { label: "Fold", told: "folded" },
  check: { label: "Check", told: "checked" },
  call: { label: "Call", told: "called" },
  bet: { label: "Bet", told: "bet" },
  raise: { label: "Raise", told: "raised to" },
};

/** @type {Record<string, string>} */
const STREETS = { flop: "Flop", turn: "Turn", river: "River" };

/** @param {number[]} blinds */
export const blindsText = (blinds) => blinds.map(figure).join("/");

/**
 * @param {GameEvent} event
 * @param {Who} who
 * @returns {Sentence | null}
 */
export function describe(event, who) {
  switch (event.kind) {
    case "hand": {
      const blinds = `Blinds ${event.risen ? "rise to " : ""}${blindsText(event.blinds)}`;
      return { text: `Hand ${event.hand_no}. ${blinds}.`, style: "heading" };
    }
    case "hole":
      return { text: `You were dealt ${written(event.cards)}.`, style: "notable" };
    case "act": {
      const amount = event.amount ? ` ${figure(event.amount)}` : "";
      const allIn = event.all_in ? ", all in" : "";
      return { text: `${who(event.seat)} ${DEEDS[event.deed].told}${amount}${allIn}.` };
    }
    case "board":
      return { text: `${STREETS[event.street]}: ${written(event.cards)}.`, style: "notable" };
    case "uncalled":
      return { text: `${who(event.seat)} took back ${figure(event.amount)}, uncalled.` };
    case "show":
      return { text: `${who(event.seat)} showed ${written(event.cards)}.` };
    case "award":
      return { text: awardText(event.award, event.pot, who), style: "notable" };
    default:
      return null;
  }
}

/**
 * @param {Award[]} awards
 * @param {Who} who
 * @returns {Outcome}
 */
export function outcomeOf(awards, who) {
  const [main, ...sides] = byWinners(awards);
  const shares = sides.map(({ winners, amount }) => `${together(winners, who)} ${figure(amount)}`);
  const rest =
    sides.length > 1
      ? [`Side pots: ${shares.join(" · ")}`]
      : sides.map((side) => awardText(side, 1, who));
  const total = awards.reduce((sum, { amount }) => sum + amount, 0);
  return {
    title: `${winnings(main, 0, who)}${sides.length ? ` of ${figure(total)}` : ""}`,
    details: [main.hand_name ?? "Everyone else folded", ...rest],
    seconds: main.hand_name ? 4 + sides.length : 1.5,
  };
}

/**
 * Adds up the pots that went to the same players.
 * @param {Award[]} awards
 */
function byWinners(awards) {
  /** @type {Map<string, Award>} */
  const merged = new Map();
  for (const award of awards) {
    const earlier = merged.get(award.winners.join());
    const amount = award.amount + (earlier?.amount ?? 0);
    merged.set(award.winners.join(), { ...(earlier ?? award), amount });
  }
  return [...merged.values()];
}

/**
 * @param {Award} award
 * @param {number} pot
 * @param {Who} who
 */
function awardText(award, pot, who) {
  return `${winnings(award, pot, who)}${award.hand_name ? `: ${lowerFirst(award.hand_name)}` : ""}.`;
}

/**
 * @param {Award} award
 * @param {number} pot
 * @param {Who} who
 */
function winnings({ winners, amount }, pot, who) {
  const verb = winners.length > 1 ? "split" : "won";
  return `${together(winners, who)} ${verb} ${pot ? "a side pot of " : ""}${figure(amount)}`;
}
