/** @typedef {string} Card Rank then suit: "As", "Td". */

/** @type {Record<string, string>} */
export const RANK_NAMES = {
  2: "two",
  3: "three",
  4: "four",
  5: "five",
  6: "six",
  7: "seven",
  8: "eight",
  9: "nine",
  T: "ten",
  J: "jack",
  Q: "queen",
  K: "king",
  A: "ace",
};

/** @type {Record<string, string>} */
export const SUIT_NAMES = { s: "spades", h: "hearts", d: "diamonds", c: "clubs" };

/** @param {Card} card */
export const cardName = (card) => `${RANK_NAMES[card[0]]} of ${SUIT_NAMES[card[1]]}`;

/** @param {string} rank */
export const rankIndex = (rank) => (rank === "T" ? "10" : rank);
