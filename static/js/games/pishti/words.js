import { written } from "../../cards/words.js";
import { count } from "../../lib/words.js";
import { together } from "../../table/members.js";

/** @import { GameEvent, Outcome, Sentence, Who } from "../../table/types.js" */
/** @import { Message, View } from "./types.js" */

/**
 * In order of play, the viewer's first.
 * @param {View} view
 */
export const sidesInOrder = ({ seat, sides }) =>
  sides.map((_, at) => ((seat ?? 0) + at) % sides.length);

/**
 * The viewer's side and the best of the others, where there is room for only two.
 * @param {View} view
 * @param {(side: number) => number} measure
 */
export function withBestRival(view, measure) {
  const [own, ...others] = sidesInOrder(view);
  return [own, others.sort((one, other) => measure(other) - measure(one))[0]];
}

/** @param {string} lone The card on which a pishti is made. */
export const prizeOn = (lone) => (lone[0] === "J" ? 20 : 10);

/** @param {View} view */
const inPairs = (view) => view.hand_sizes.length > view.sides.length;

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
export function sideName(view, side, who) {
  if (!inPairs(view)) return who(side);
  if (view.seat === null) return `${who(side)}’s side`;
  return view.seat % 2 === side ? "Your side" : "Their side";
}

/**
 * As `sideName`, to stand beside a figure.
 * @type {typeof sideName}
 */
export function shortName(view, side, who) {
  if (!inPairs(view) || view.seat === null) return who(side);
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
    case "claim":
      return { text: `${who(event.seat)} claimed a pishti on [${event.on}].`, style: "notable" };
    case "laid":
      return { text: `You laid [${event.card}] face down.` };
    case "believe": {
      const scored = `${who(event.claimant)} scored ${event.points}.`;
      return { text: `${who(event.seat)} believed it. ${scored}`, style: "notable" };
    }
    case "challenge": {
      const shown = event.true
        ? `It was [${event.card}], a true pishti. ${who(event.claimant)} scored ${event.points}!`
        : `It was [${event.card}], a bluff. ${who(event.seat)} scored ${event.points}!`;
      return { text: `${who(event.seat)} challenged it. ${shown}`, style: "notable" };
    }
    case "turn_up": {
      const laid = `${who(event.seat)} had laid [${event.card}] on [${event.on}]`;
      return { text: event.true ? `${laid}: a true pishti.` : `${laid}: a bluff.` };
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
export function outcomeOf({ view, result, members }, who) {
  if (!view.tally) return null;
  // Whoever has left cannot win, whatever their bot has scored.
  const left = members.filter((each) => each.left).map(({ seat }) => seat);
  const ranked = sidesInOrder(view)
    .filter((side) => view.sides.length === 2 || !left.includes(side))
    .sort((one, other) => view.sides[other].total - view.sides[one].total);
  if (ranked.length < 2) return null;
  const [first, second] = ranked.map((side) => view.sides[side].total);
  const score = `${first}–${second}`;
  const leader = sideName(view, ranked[0], who);
  if (result) {
    const decided = !view.target || first >= view.target;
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
