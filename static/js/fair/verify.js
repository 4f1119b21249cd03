/** Checks a deal's proof against what the browser kept. The format is on the page /fair-deals/. */

// The browser's own SHA-256 is withheld over plain HTTP, as on a home network.
import { sha256 } from "../../vendor/js-sha256/sha256.js";
import { p_ } from "../lib/words.js";
import { sightings } from "./sightings.js";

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
 * @typedef {object} Kept
 * @property {string[]} commitments
 * @property {boolean} early Whether they came before anyone acted.
 * @property {string[]} seen The cards that were shown, and the `sightings`.
 */

/**
 * @param {Proof} proof
 * @param {Pick<Kept, "commitments" | "seen">} kept
 * @param {DealingOrder} order
 * @returns {{intact: boolean, asSeen: boolean, cards: Finding[]}}
 */
export function verify({ events, seats, decks }, { commitments, seen }, order) {
  const due = order(events, seats);
  const intact =
    [decks.length, due.length].every((count) => count === commitments.length) &&
    decks.every(({ seals }, at) => wellFormed(seals) && sha256(seals.join("")) === commitments[at]);
  const cards = decks.flatMap((deck, at) =>
    firstSights(due[at] ?? []).map((each) => check(each, deck)),
  );
  const proved = new Set([...cards.map(({ card }) => card), ...sightings(events)]);
  return { intact, asSeen: seen.every((each) => proved.has(each)), cards };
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
  if (!opening) return { ...due, fault: p_("under a card", "was not opened") };
  const { position, card, salt } = opening;
  if (sha256(`${position}:${card}:${salt}`) !== seals[position]) {
    return { ...due, position, fault: p_("under a card", "does not match its seal") };
  }
  return {
    ...due,
    position,
    fault: due.positions.includes(position) ? null : p_("under a card", "is out of order"),
  };
}

/**
 * @param {number} first
 * @param {number} count
 * @param {number} [stride]
 */
export const run = (first, count, stride = 1) =>
  Array.from({ length: count }, (_each, index) => first + index * stride);
