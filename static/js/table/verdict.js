import { listOf, ordinal } from "../lib/words.js";
import { nameAt } from "./members.js";

/** @import { TableMessage } from "./types.js" */

/**
 * How a finished game went for the viewer.
 * @param {TableMessage} message
 */
export function verdict(message) {
  if (message.void) return "This game is void";
  const { seat, result } = message;
  const places = result?.places ?? [];
  const side = seat !== null && sideResult(message, seat);
  if (side && side.word === "Left") return "You left";
  if (side) return `Your side ${side.word.toLowerCase()}, ${side.score}`;
  const winners = places.flatMap((place, each) => (place === 1 ? [each] : []));
  if (winners.length === places.length) return "A draw";
  const theyWon = `${listOf(winners.map((each) => nameAt(message, each)))} won`;
  if (seat === null || (places[seat] > 1 && places.length === 2)) return theyWon;
  return places[seat] === 1 ? "You won!" : `You finished ${ordinal(places[seat])}`;
}

/**
 * What partners are told in place of a place, as two sides have no third or fourth.
 * @param {TableMessage} message
 * @param {number} seat
 */
export function sideResult({ sides, result }, seat) {
  if (!sides || !result) return null;
  const { places, scores } = result;
  const byPlace = [...places.keys()].sort((one, other) => places[one] - places[other]);
  const [rival] = byPlace.filter((each) => sides[each] !== sides[seat]);
  const [best] = byPlace.filter((each) => sides[each] === sides[seat]);
  const ahead = Math.sign(places[rival] - places[seat]);
  // Partners share a place, unless one gave up.
  const word = places[best] < places[seat] ? "Left" : ["Lost", "Drew", "Won"][ahead + 1];
  return { word, score: `${scores[seat]}–${scores[rival]}` };
}
