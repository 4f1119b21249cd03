import { written } from "../../cards/words.js";
import { _, figure, locale, lowerFirst, n_, p_, percentage } from "../../lib/words.js";
import { together } from "../../table/members.js";
import { sum } from "./chips.js";

/** @import { GameEvent, Outcome, Sentence, Who } from "../../table/types.js" */
/** @import { Award } from "./types.js" */

/** @typedef {(parts: {name: string, amount: number}) => string} Telling */

/**
 * Each deed as a seat's label, and as the log tells it.
 * @type {Record<string, {label: string, told: Telling, allIn?: Telling}>}
 */
export const DEEDS = {
  small_blind: {
    label: p_("on a seat", "Small blind"),
    told: (parts) => _("{name} posted the small blind of {amount}.", parts),
    allIn: (parts) => _("{name} posted the small blind of {amount}, all in.", parts),
  },
  big_blind: {
    label: p_("on a seat", "Big blind"),
    told: (parts) => _("{name} posted the big blind of {amount}.", parts),
    allIn: (parts) => _("{name} posted the big blind of {amount}, all in.", parts),
  },
  straddle: {
    label: _("Straddle"),
    told: (parts) => _("{name} straddled for {amount}.", parts),
    allIn: (parts) => _("{name} straddled for {amount}, all in.", parts),
  },
  post: {
    label: p_("on a seat", "Post"),
    told: (parts) => _("{name} posted a missed big blind of {amount}.", parts),
    allIn: (parts) => _("{name} posted a missed big blind of {amount}, all in.", parts),
  },
  fold: { label: p_("poker move", "Fold"), told: (parts) => _("{name} folded.", parts) },
  check: { label: p_("poker move", "Check"), told: (parts) => _("{name} checked.", parts) },
  call: {
    label: p_("poker move", "Call"),
    told: (parts) => _("{name} called {amount}.", parts),
    allIn: (parts) => _("{name} called {amount}, all in.", parts),
  },
  bet: {
    label: p_("poker move", "Bet"),
    told: (parts) => _("{name} bet {amount}.", parts),
    allIn: (parts) => _("{name} bet {amount}, all in.", parts),
  },
  raise: {
    label: p_("poker move", "Raise"),
    told: (parts) => _("{name} raised to {amount}.", parts),
    allIn: (parts) => _("{name} raised to {amount}, all in.", parts),
  },
};

/** @type {Record<string, string>} */
export const STREETS = {
  flop: p_("poker round", "Flop"),
  turn: p_("poker round", "Turn"),
  river: p_("poker round", "River"),
};

/** More winners would not fit the dock. The felt and the log have every share. */
const MOST_NAMED = 3;

// By language alone, since British English would write a million as “1m”.
const compact = new Intl.NumberFormat(new Intl.Locale(locale).language, {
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
  ante
    ? _("{blinds} with an ante of {ante}", { blinds: blindsText(blinds), ante })
    : blindsText(blinds);

/**
 * Only a certainty is rounded to 0% or 100%.
 * @param {number} chance
 */
export function percent(chance) {
  const whole = Math.round(100 * chance);
  return percentage((chance > 0 && chance < 1 ? Math.min(Math.max(whole, 1), 99) : whole) / 100);
}

/**
 * @param {GameEvent} event
 * @param {Who} who
 * @returns {Sentence | null}
 */
export function describe(event, who) {
  const name = "seat" in event ? who(event.seat) : "";
  const { amount } = event;
  switch (event.kind) {
    case "hand": {
      const parts = { number: event.hand_no, stakes: stakesText(event.blinds, event.ante) };
      const text = event.risen
        ? _("Hand {number}. Blinds rise to {stakes}.", parts)
        : _("Hand {number}. Blinds {stakes}.", parts);
      return { text, style: "heading" };
    }
    case "antes":
      return { text: antesText(event, who) };
    case "hole":
      return {
        text: _("You were dealt {cards}.", { cards: written(event.cards) }),
        style: "notable",
      };
    case "act": {
      const { told, allIn = told } = DEEDS[event.deed];
      return { text: (event.all_in ? allIn : told)({ name, amount }) };
    }
    case "board":
      return { text: `${STREETS[event.street]}: ${written(event.cards)}.`, style: "notable" };
    case "uncalled":
      return { text: _("{name} took back {amount}, uncalled.", { name, amount }) };
    case "show":
      return { text: _("{name} showed {cards}.", { name, cards: written(event.cards) }) };
    case "reveal":
      return { text: _("{name} chose to show {cards}.", { name, cards: written(event.cards) }) };
    case "award":
      return { text: awardText(event.award, event.pot, who), style: "notable" };
    default: {
      const text = COMINGS_AND_GOINGS[event.kind]?.(name, event);
      return text ? { text, style: "notable" } : null;
    }
  }
}

/** @type {Record<string, (name: string, event: GameEvent) => string>} */
const COMINGS_AND_GOINGS = {
  enter: (name, { chips }) =>
    n_("{name} sat down with {count} chip.", "{name} sat down with {count} chips.", chips, {
      name,
    }),
  buy: (name, { chips }) =>
    n_("{name} bought {count} chip.", "{name} bought {count} chips.", chips, { name }),
  sit_out: (name, { out }) =>
    out ? _("{name} sat out.", { name }) : _("{name} came back.", { name }),
  stand_up: (name) => _("{name} stood up.", { name }),
  broke: (name) => _("{name} ran out of chips, and may buy more.", { name }),
  entry_closed: () => _("Rebuys and late entry have closed."),
  last_hand: () => _("The host called the final hand."),
};

/**
 * @param {GameEvent} event
 * @param {Who} who
 */
function antesText({ amounts, for_table: forTable }, who) {
  const amount = sum(amounts);
  if (!forTable) return _("The antes came to {amount}.", { amount });
  const name = who(amounts.findIndex(Boolean));
  return _("{name} posted an ante of {amount} for the table.", { name, amount });
}

/**
 * @param {Award[]} awards
 * @param {number | null} viewer
 * @param {Who} who
 * @returns {Outcome}
 */
export function outcomeOf(awards, viewer, who) {
  const [main, ...sides] = byWinners(awards);
  const total = sum(awards.map(({ amount }) => amount));
  const amount = sides.length
    ? p_("share of the pots", "{part} of {total}", {
        part: brief(main.amount),
        total: brief(total),
      })
    : figure(total);
  return {
    title: winnersText(main.winners, amount, viewer, who),
    details: [main.hand_name ?? _("Everyone else folded"), ...sidePotsText(sides, who)],
    seconds: main.hand_name ? 4 + sides.length : 1.5,
  };
}

/**
 * @param {number[]} winners
 * @param {string} amount
 * @param {number | null} viewer
 * @param {Who} who
 */
function winnersText(winners, amount, viewer, who) {
  const { length } = winners;
  if (length > MOST_NAMED)
    return n_("{count} player split {amount}", "{count} players split {amount}", length, {
      amount,
    });
  if (length > 1) return _("{names} split {amount}", { names: together(winners, who), amount });
  if (winners[0] === viewer) return _("You won {amount}", { amount });
  return _("{name} won {amount}", { name: who(winners[0]), amount });
}

/**
 * @param {Award[]} sides
 * @param {Who} who
 */
function sidePotsText(sides, who) {
  if (!sides.length) return [];
  if (sides.flatMap(({ winners }) => winners).length > MOST_NAMED) {
    return [_("{amount} went in side pots.", { amount: sum(sides.map(({ amount }) => amount)) })];
  }
  const shares = sides
    .map(({ winners, amount }) => `${together(winners, who)} ${figure(amount)}`)
    .join(" · ");
  return [n_("Side pot: {shares}", "Side pots: {shares}", sides.length, { shares })];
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
export function awardText({ winners, amount, hand_name: handName }, pot, who) {
  const names = together(winners, who);
  const parts = { name: names, names, amount, hand: lowerFirst(handName ?? "") };
  // Only a showdown splits a pot.
  if (winners.length > 1) {
    return pot
      ? _("{names} split a side pot of {amount}: {hand}.", parts)
      : _("{names} split {amount}: {hand}.", parts);
  }
  if (handName) {
    return pot
      ? _("{name} won a side pot of {amount}: {hand}.", parts)
      : _("{name} won {amount}: {hand}.", parts);
  }
  return pot ? _("{name} won a side pot of {amount}.", parts) : _("{name} won {amount}.", parts);
}
