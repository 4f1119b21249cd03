import { written } from "../../cards/words.js";
import { count } from "../../lib/words.js";
import { together } from "../../table/members.js";

/** @import { GameEvent, Outcome, Sentence, Who } from "../../table/types.js" */
/** @import { Message, View } from "./types.js" */

/**
 * The two sides, the viewer's first.
 * @param {View} view
 */
export const sidesInOrder = ({ seat }) => ((seat ?? 0) % 2 ? [1, 0] : [0, 1]);

/**
 * Earlier deals and this one so far.
 * @param {View} view
 * @param {number} side
 */
export const pointsOf = ({ sides }, side) => sides[side].total + sides[side].running;

/**
 * @param {View} view
 * @param {number} side
 * @param {Who} who
 */
export function sideName({ seat, hand_sizes: seats }, side, who) {
  if (seats.length === 2) return who(side);
  if (seat === null) return `${who(side)}’s side`;
  return seat % 2 === side ? "Your side" : "Their side";
}

/**
 * As `sideName`, to stand beside a figure.
 * @type {typeof sideName}
 */
export function shortName(view, side, who) {
  if (view.hand_sizes.length === 2 || view.seat === null) return who(side);
  return view.seat % 2 === side ? "Us" : "Them";
}

/**
 * @param {GameEvent} event
 * @param {Who} who
 * @returns {Sentence | null}
 */
export function describe(event, who) {
  switch (event.kind) {
    case "deal":
      return {
        text: `Deal ${event.deal_no}. The pile shows ${written(event.pile)}.`,
        style: "heading",
      };
    case "round":
      return event.stock ? null : { text: "These are the last cards." };
    case "cards":
      return { text: `You were dealt ${written(event.cards)}.`, style: "notable" };
    case "play": {
      const played = `${who(event.seat)} played [${event.card}]`;
      if (!event.taken) return { text: `${played}.` };
      const prize = event.pishti
        ? `: a pishti, for ${event.pishti}!`
        : ` and took ${event.taken} cards.`;
      return { text: played + prize, style: "notable" };
    }
    case "buried":
      return { text: `Under the pile you found ${written(event.cards)}.`, style: "notable" };
    case "leftovers":
      return { text: `${who(event.seat)} took the ${count(event.taken, "card")} left over.` };
    case "tally": {
      const text = `${together(event.seats, who)} scored ${event.points}, for ${event.total} in all.`;
      return { text, style: "notable" };
    }
    default:
      return null;
  }
}

/**
 * @param {Message} message
 * @param {Who} who
 * @returns {Outcome | null}
 */
export function outcomeOf({ view, result }, who) {
  if (!view.tally) return null;
  const [first, second] = view.sides.map(({ total }) => total);
  const score = `${Math.max(first, second)}–${Math.min(first, second)}`;
  const leader = sideName(view, first > second ? 0 : 1, who);
  if (result) {
    const decided = !view.target || Math.max(first, second) >= view.target;
    const title = first === second ? `Drawn, ${score}` : `${leader} won, ${score}`;
    return decided ? { title, details: [] } : null;
  }
  const title = first === second ? `All square at ${first}` : `${leader} ahead, ${score}`;
  const onTarget = first >= view.target;
  return {
    title,
    details: [onTarget ? "Another deal decides." : `Playing to ${view.target}.`],
    seconds: 7,
  };
}
