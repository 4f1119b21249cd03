/** Checks a deal's proof, trusting nothing in it. The format is on the page /fair-deals/. */

import { sha256 } from "./sha256.js";

/** @import { GameEvent } from "../table/types.js" */

/** @typedef {{position: number, card: string, salt: string}} Opening */
/** @typedef {{commitment: string, seals: string[], openings: Opening[]}} Deck */
/** @typedef {{hand_no: number, turn: number, seats: number, events: GameEvent[], decks: Deck[]}} Proof */

/** @typedef {{card: string, whose: number | string, positions: number[]}} Due */

/**
 * A game's published dealing order: for each shuffle, where each card seen must have lain.
 * @typedef {(events: GameEvent[], seats: number) => Due[][]} DealingOrder
 */

/** @typedef {Due & {position?: number, fault: string | null}} Finding */

/**
 * @param {Proof} proof
 * @param {string[]} commitments
 * @param {DealingOrder} order
 * @returns {{intact: boolean, cards: Finding[]}}
 */
export function verify({ events, seats, decks }, commitments, order) {
  const due = order(events, seats);
  const intact =
    [decks.length, due.length].every((count) => count === commitments.length) &&
    decks.every(({ seals }, at) => wellFormed(seals) && sha256(seals.join("")) === commitments[at]);
  const cards = decks.flatMap((deck, at) =>
    firstSights(due[at] ?? []).map((each) => check(each, deck)),
  );
  return { intact, cards };
}

/** @param {string[]} seals */
const wellFormed = (seals) =>
  seals.length === 52 && seals.every((seal) => /^[0-9a-f]{64}$/.test(seal));

/** @param {Due[]} due A card that has been seen may go anywhere afterwards. */
const firstSights = (due) =>
  due.filter((each, at) => due.findIndex(({ card }) => card === each.card) === at);

/**
 * @param {Due} due
 * @param {Deck} deck
 * @returns {Finding}
 */
function check(due, { seals, openings }) {
  const opening = openings.find(({ card }) => card === due.card);
  if (!opening) return { ...due, fault: "was not opened" };
  const { position, card, salt } = opening;
  if (sha256(`${position}:${card}:${salt}`) !== seals[position]) {
    return { ...due, position, fault: "does not match its seal" };
  }
  return { ...due, position, fault: due.positions.includes(position) ? null : "is out of order" };
}

/**
 * @param {number} first
 * @param {number} count
 * @param {number} [stride]
 */
export const run = (first, count, stride = 1) =>
  Array.from({ length: count }, (_, index) => first + index * stride);
