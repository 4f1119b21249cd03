import { RANK_NAMES } from "../../cards/names.js";
import { written } from "../../cards/words.js";
import { count, lowerFirst, upperFirst } from "../../lib/words.js";

/** @import { GameEvent, Outcome, Sentence, Who } from "../../table/types.js" */
/** @import { Message } from "./types.js" */

const TIE_BREAKS = {
  wilds: "Equal hands: the one with more wilds is worse.",
  natural: "Equal hands: the highest natural card decides.",
};

/** @param {number} lives */
export const livesText = (lives) => count(lives, "life", "lives");

/** @param {string} rank */
export const ranksText = (rank) => upperFirst(RANK_NAMES[rank]) + (rank === "6" ? "es" : "s");

/** @param {string | null} rank */
export const wildText = (rank) => (rank ? `${ranksText(rank)} are wild` : "Nothing is wild");

/**
 * @param {GameEvent} event
 * @param {Who} who
 * @returns {Sentence | null}
 */
export function describe(event, who) {
  const name = "seat" in event ? who(event.seat) : "";
  switch (event.kind) {
    case "draw": {
      const draws = event.cards.map(
        (/** @type {string} */ card, /** @type {number} */ seat) => `${who(seat)} [${card}]`,
      );
      return { text: `The draw for seats: ${draws.join(", ")}.` };
    }
    case "hand":
      return { text: `Hand ${event.hand_no}. ${wildText(event.wild)}.`, style: "heading" };
    case "cards":
      return { text: `You hold ${written(event.cards)}.`, style: "notable" };
    case "board":
      return { text: `The board turned up: ${written(event.cards)}.`, style: "notable" };
    case "pass":
      return { text: `${name} passed.` };
    case "stand":
      return { text: `${name} stood.` };
    case "swap_one":
      return { text: `${name} took [${event.take}] for [${event.give}].` };
    case "swap_all":
      return { text: `${name} took the whole board and left ${written(event.gave)}.` };
    case "blind_swap":
      return { text: `${name} took the board blind and left ${written(event.gave)}.` };
    case "knock":
      return { text: `${name} knocked${event.blind ? " blind" : ""}.`, style: "notable" };
    case "last_orbit":
      return { text: "This is the last orbit.", style: "notable" };
    case "show":
      return { text: `${name} showed ${written(event.cards)}: ${lowerFirst(event.hand_name)}.` };
    case "nuclear":
      return { text: `${name} went Nuclear!`, style: "notable" };
    case "lose": {
      const why = event.knocked ? " on a failed knock" : "";
      return { text: `${name} lost ${livesText(event.lives)}${why}.`, style: "notable" };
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
  const { ending, knocker, lives, next_wild: nextWild } = view;
  if (!ending) return null;
  const { cause, hands, losses, tie_break: tieBreak } = ending;
  const out = losses.flatMap((lost, seat) => (lost && !lives[seat] ? [seat] : []));
  const next = !result && nextWild ? `${ranksText(nextWild)} are wild next.` : "";
  if (cause === "nuclear") {
    const fallen = out.length > 1 ? `${out.length} players` : out.map(who).join();
    const toll = fallen && `${fallen} went out.`;
    return { title: "Everyone else lost a life", details: [`${toll} ${next}`.trim()] };
  }
  const worst = hands[hands.length - 1];
  const loss = out.length ? "went out" : `lost ${livesText(losses[worst.seat])}`;
  // A phone has room for one line, and the sheet names the hand.
  const why = worst.seat === knocker ? "A failed knock." : "The worst hand.";
  const reason = tieBreak ? TIE_BREAKS[tieBreak] : `${why} ${next}`.trim();
  return { title: `${who(worst.seat)} ${loss}`, details: [reason] };
}
