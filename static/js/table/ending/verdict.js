import { _, listOf, ordinal, p_ } from "../../lib/words.js";
import { ranked } from "../chips/ledger-rows.js";
import { isolated, me, nameAt } from "../members.js";

/** @import { LedgerRow, TableMessage } from "../types.js" */

/**
 * How a finished game went for the viewer.
 * @param {TableMessage} message
 */
export function verdict(message) {
  if (message.void) return _("This game is void");
  if (message.can.includes("board")) return _("That’s the daily deal");
  if (message.tournament) return inTournament(message, message.tournament.entered);
  if (message.ledger) return byLedger(message.ledger, message.you);
  const side = sideResult(message, message.seat);
  if (side) return side.verdict;
  const placed = message.members.filter(({ place }) => place !== null);
  const winners = placed.filter(({ place }) => place === 1);
  if (winners.length === placed.length) return _("A draw");
  const names = winners.map(({ seat, name }) => (seat === null ? name : nameAt(message, seat)));
  const theyWon = _("{names} won", { names: listOf(names) });
  const place = me(message)?.place;
  if (!place || (place > 1 && placed.length === 2)) return theyWon;
  return place === 1 ? _("You won!") : _("You finished {place}", { place: ordinal(place) });
}

/**
 * @param {TableMessage} message
 * @param {number} entered
 */
function inTournament(message, entered) {
  if (message.end_reason === "broken") return _("This table has broken up");
  const place = me(message)?.place;
  if (!place) return _("The tournament is over");
  return place === 1
    ? _("You won!")
    : _("You finished {place} of {entered}", { place: ordinal(place), entered });
}

/**
 * @param {LedgerRow[]} ledger
 * @param {number} you
 */
function byLedger(ledger, you) {
  const winners = ranked(ledger).filter(({ place }) => place === 1);
  const net = ledger.find(({ member }) => member === you)?.net;
  if (net === 0) return _("You broke even");
  if (net)
    return net > 0
      ? _("You finished {amount} up!", { amount: net })
      : _("You finished {amount} down", { amount: -net });
  if (winners.length === ledger.length) return _("Everyone broke even");
  return _("{names} won", { names: listOf(winners.map(({ name }) => isolated(name))) });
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
  if (places[best] < places[seat])
    return { word: p_("tag on a player", "Left"), verdict: _("You left") };
  const score = `${scores[seat]}–${scores[rival]}`;
  return [
    { word: p_("a side’s result", "Lost"), verdict: _("Your side lost, {score}", { score }) },
    { word: p_("a side’s result", "Drew"), verdict: _("Your side drew, {score}", { score }) },
    { word: p_("a side’s result", "Won"), verdict: _("Your side won, {score}", { score }) },
  ][ahead + 1];
}
