import { figure, listOf, ordinal } from "../lib/words.js";
import { ranked } from "./ledger-rows.js";
import { isolated, me, nameAt } from "./members.js";

/** @import { LedgerRow, TableMessage } from "./types.js" */

/**
 * How a finished game went for the viewer.
 * @param {TableMessage} message
 */
export function verdict(message) {
  if (message.void) return "This game is void";
  if (message.can.includes("board")) return "That’s the daily deal";
  if (message.tournament) return inTournament(message, message.tournament.entered);
  if (message.ledger) return byLedger(message.ledger, message.you);
  const side = sideResult(message, message.seat);
  if (side && side.word === "Left") return "You left";
  if (side) return `Your side ${side.word.toLowerCase()}, ${side.score}`;
  const placed = message.members.filter(({ place }) => place !== null);
  const winners = placed.filter(({ place }) => place === 1);
  if (winners.length === placed.length) return "A draw";
  const names = winners.map(({ seat, name }) => (seat === null ? name : nameAt(message, seat)));
  const theyWon = `${listOf(names)} won`;
  const place = me(message)?.place;
  if (!place || (place > 1 && placed.length === 2)) return theyWon;
  return place === 1 ? "You won!" : `You finished ${ordinal(place)}`;
}

/**
 * @param {TableMessage} message
 * @param {number} entered
 */
function inTournament(message, entered) {
  if (message.end_reason === "broken") return "This table has broken up";
  const place = me(message)?.place;
  if (!place) return "The tournament is over";
  return place === 1 ? "You won!" : `You finished ${ordinal(place)} of ${figure(entered)}`;
}

/**
 * @param {LedgerRow[]} ledger
 * @param {number} you
 */
function byLedger(ledger, you) {
  const winners = ranked(ledger).filter(({ place }) => place === 1);
  const net = ledger.find(({ member }) => member === you)?.net;
  if (net === 0) return "You broke even";
  if (net) return net > 0 ? `You finished ${figure(net)} up!` : `You finished ${figure(-net)} down`;
  if (winners.length === ledger.length) return "Everyone broke even";
  return `${listOf(winners.map(({ name }) => isolated(name)))} won`;
}

/**
 * What partners are told in place of a place, as two sides have no third or fourth.
 * @param {TableMessage} message
 * @param {number | null} seat
 */
export function sideResult({ sides, result }, seat) {
  if (!sides || !result || seat === null) return null;
  const { scores } = result;
  const places = result.places.map((place) => place ?? sides.length);
  const byPlace = [...places.keys()].sort((one, other) => places[one] - places[other]);
  const [rival] = byPlace.filter((each) => sides[each] !== sides[seat]);
  const [best] = byPlace.filter((each) => sides[each] === sides[seat]);
  const ahead = Math.sign(places[rival] - places[seat]);
  // Partners share a place, unless one gave up.
  const word = places[best] < places[seat] ? "Left" : ["Lost", "Drew", "Won"][ahead + 1];
  return { word, score: `${scores[seat]}–${scores[rival]}` };
}
