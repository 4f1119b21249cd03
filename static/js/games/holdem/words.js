import { written } from "../../cards/words.js";
import { count, figure, lowerFirst } from "../../lib/words.js";
import { together } from "../../table/members.js";
import { sum } from "./chips.js";

/** @import { GameEvent, Outcome, Sentence, Who } from "../../table/types.js" */
/** @import { Award } from "./types.js" */

/**
 * Each deed as a seat's label, and as the log tells it.
 * @type {Record<string, {label: string, told: string}>}
 */
export const DEEDS = {
  small_blind: { label: "Small blind", told: "posted the small blind of" },
  big_blind: { label: "Big blind", told: "posted the big blind of" },
  straddle: { label: "Straddle", told: "straddled for" },
  post: { label: "Post", told: "posted a missed big blind of" },
  fold: { label: "Fold", told: "folded" },
  check: { label: "Check", told: "checked" },
  call: { label: "Call", told: "called" },
  bet: { label: "Bet", told: "bet" },
  raise: { label: "Raise", told: "raised to" },
};

/** @type {Record<string, string>} */
const STREETS = { flop: "Flop", turn: "Turn", river: "River" };

/** More winners would not fit the dock. The felt and the log have every share. */
const MOST_NAMED = 3;

const compact = new Intl.NumberFormat("en", {
  notation: "compact",
  maximumSignificantDigits: 3,
});

/** @param {number} chips */
export const rounded = (chips) => compact.format(chips);

/**
 * For where there is room for six characters: "12,500", but "125K".
 * @param {number} chips
 */
export const brief = (chips) => (chips < 100_000 ? figure(chips) : rounded(chips));

/** @param {number[]} blinds */
export const blindsText = (blinds) => blinds.map(figure).join("/");

/**
 * @param {number[]} blinds
 * @param {number} [ante]
 */
export const stakesText = (blinds, ante) =>
  ante ? `${blindsText(blinds)} with an ante of ${figure(ante)}` : blindsText(blinds);

/**
 * Only a certainty is rounded to 0% or 100%.
 * @param {number} chance
 */
export function percent(chance) {
  const whole = Math.round(100 * chance);
  return `${chance > 0 && chance < 1 ? Math.min(Math.max(whole, 1), 99) : whole}%`;
}

/**
 * @param {GameEvent} event
 * @param {Who} who
 * @returns {Sentence | null}
 */
export function describe(event, who) {
  switch (event.kind) {
    case "hand": {
      const stakes = stakesText(event.blinds, event.ante);
      const blinds = event.risen ? `Blinds rise to ${stakes}` : `Blinds ${stakes}`;
      return { text: `Hand ${event.hand_no}. ${blinds}.`, style: "heading" };
    }
    case "antes":
      return { text: antesText(event, who) };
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
    case "reveal":
      return { text: `${who(event.seat)} chose to show ${written(event.cards)}.` };
    case "award":
      return { text: awardText(event.award, event.pot, who), style: "notable" };
    default: {
      const text = COMINGS_AND_GOINGS[event.kind]?.(event, who);
      return text ? { text, style: "notable" } : null;
    }
  }
}

/** @type {Record<string, (event: GameEvent, who: Who) => string>} */
const COMINGS_AND_GOINGS = {
  enter: ({ seat, chips }, who) => `${who(seat)} sat down with ${count(chips, "chip")}.`,
  buy: ({ seat, chips }, who) => `${who(seat)} bought ${count(chips, "chip")}.`,
  sit_out: ({ seat, out }, who) => (out ? `${who(seat)} sat out.` : `${who(seat)} came back.`),
  stand_up: ({ seat }, who) => `${who(seat)} stood up.`,
  broke: ({ seat }, who) => `${who(seat)} ran out of chips, and may buy more.`,
  entry_closed: () => "Rebuys and late entry have closed.",
  last_hand: () => "The host called the final hand.",
};

/**
 * @param {GameEvent} event
 * @param {Who} who
 */
function antesText({ amounts, for_table: forTable }, who) {
  const total = figure(sum(amounts));
  if (!forTable) return `The antes came to ${total}.`;
  return `${who(amounts.findIndex(Boolean))} posted an ante of ${total} for the table.`;
}

/**
 * @param {Award[]} awards
 * @param {Who} who
 * @returns {Outcome}
 */
export function outcomeOf(awards, who) {
  const [main, ...sides] = byWinners(awards);
  const total = sum(awards.map(({ amount }) => amount));
  const share = sides.length ? `${brief(main.amount)} of ${brief(total)}` : figure(total);
  const { length: sharing } = main.winners;
  const names = sharing > MOST_NAMED ? `${sharing} players` : together(main.winners, who);
  return {
    title: `${names} ${verbFor(main)} ${share}`,
    details: [main.hand_name ?? "Everyone else folded", ...sidePotsText(sides, who)],
    seconds: main.hand_name ? 4 + sides.length : 1.5,
  };
}

/**
 * @param {Award[]} sides
 * @param {Who} who
 */
function sidePotsText(sides, who) {
  if (sides.flatMap(({ winners }) => winners).length > MOST_NAMED) {
    return [`${figure(sum(sides.map(({ amount }) => amount)))} went in side pots.`];
  }
  const shares = sides.map(({ winners, amount }) => `${together(winners, who)} ${figure(amount)}`);
  if (sides.length === 1) return [`Side pot: ${shares[0]}`];
  return sides.length ? [`Side pots: ${shares.join(" · ")}`] : [];
}

/**
 * Adds up the pots that went to the same players.
 * @param {Award[]} awards
 */
export function byWinners(awards) {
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
export function awardText(award, pot, who) {
  const prize = `${pot ? "a side pot of " : ""}${figure(award.amount)}`;
  const hand = award.hand_name ? `: ${lowerFirst(award.hand_name)}` : "";
  return `${together(award.winners, who)} ${verbFor(award)} ${prize}${hand}.`;
}

/** @param {Award} award */
const verbFor = ({ winners }) => (winners.length > 1 ? "split" : "won");
