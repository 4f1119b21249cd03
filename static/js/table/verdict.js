import { listOf, ordinal } from "../lib/words.js";
import { nameAt } from "./members.js";

/**
 * How a finished game went for the viewer.
 * @param {import("./types.js").TableMessage} message
 */
export function verdict(message) {
  if (message.void) return "This game is void";
  const places = message.result?.places ?? [];
  const winners = places.flatMap((place, seat) => (place === 1 ? [seat] : []));
  if (winners.length === places.length) return "A draw";
  const theyWon = `${listOf(winners.map((seat) => nameAt(message, seat)))} won`;
  if (message.seat === null) return theyWon;
  const place = places[message.seat];
  if (place > 1 && places.length === 2) return theyWon;
  if (place > 1 && new Set(places).size === 2 && message.sides) return "Your side lost";
  return place === 1 ? "You won!" : `You finished ${ordinal(place)}`;
}
