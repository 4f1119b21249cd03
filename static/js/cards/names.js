import { _, p_ } from "../lib/words.js";

/** @typedef {string} Card Rank then suit: "As", "Td". */

/** @type {Record<string, string>} */
export const RANK_NAMES = {
  2: p_("rank", "two"),
  3: p_("rank", "three"),
  4: p_("rank", "four"),
  5: p_("rank", "five"),
  6: p_("rank", "six"),
  7: p_("rank", "seven"),
  8: p_("rank", "eight"),
  9: p_("rank", "nine"),
  T: p_("rank", "ten"),
  J: p_("rank", "jack"),
  Q: p_("rank", "queen"),
  K: p_("rank", "king"),
  A: p_("rank", "ace"),
};

/** @type {Record<string, string>} */
export const RANK_PLURALS = {
  2: p_("rank", "twos"),
  3: p_("rank", "threes"),
  4: p_("rank", "fours"),
  5: p_("rank", "fives"),
  6: p_("rank", "sixes"),
  7: p_("rank", "sevens"),
  8: p_("rank", "eights"),
  9: p_("rank", "nines"),
  T: p_("rank", "tens"),
  J: p_("rank", "jacks"),
  Q: p_("rank", "queens"),
  K: p_("rank", "kings"),
  A: p_("rank", "aces"),
};

/** @type {Record<string, string>} */
const SUIT_NAMES = {
  s: p_("suit", "spades"),
  h: p_("suit", "hearts"),
  d: p_("suit", "diamonds"),
  c: p_("suit", "clubs"),
};

/** @param {Card} card */
export const cardName = (card) =>
  _("{rank} of {suit}", { rank: RANK_NAMES[card[0]], suit: SUIT_NAMES[card[1]] });

/** @param {string} rank */
export const rankIndex = (rank) => (rank === "T" ? "10" : rank);
