import { setting } from "../settings/settings.js";

const RANKS = "AKQJT98765432";
/** Black and red by turns, so that neighbouring suits are told apart. */
const SUITS = "shcd";

/** @typedef {(one: string, other: string) => number} Comparison */

/** @type {Comparison} */
const byRank = (one, other) => RANKS.indexOf(one[0]) - RANKS.indexOf(other[0]);
/** @type {Comparison} */
const bySuit = (one, other) => SUITS.indexOf(one[1]) - SUITS.indexOf(other[1]);

/** @type {Record<string, Comparison | undefined>} */
const ORDERS = {
  rank: (one, other) => byRank(one, other) || bySuit(one, other),
  suit: (one, other) => bySuit(one, other) || byRank(one, other),
};

/**
 * The player's own cards, as they like to hold them.
 * @param {string[]} hand
 */
export function asHeld(hand) {
  const order = ORDERS[setting("handOrder")];
  return order ? [...hand].sort(order) : hand;
}
