import { RANK_NAMES } from "../../cards/names.js";
import { written } from "../../cards/words.js";
import { count, lowerFirst, upperFirst } from "../../lib/words.js";
import { together } from "../../table/members.js";

/** @import { GameEvent, Outcome, Sentence, Who } from "../../table/types.js" */
/** @import { Message, Tie } from "./types.js" */

/** The most letters of names that a phone's heading has room for. */
const LONGEST_LIST = 20;

/** @param {Tie} tie */
function tieText({ by, deciders: [better, worse] }) {
  if (by === "wilds") return "Equal hands: the one with more wilds is worse.";
  return `Equal hands: [${better}] beats [${worse}] ${by === "suit" ? "by suit" : "as top natural"}.`;
}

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
    case "tie":
      return { text: tieText({ by: event.by, deciders: event.deciders }), style: "notable" };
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
  const { ending, tie, knocker, lives, next_wild: nextWild } = view;
  if (!ending) return null;
  const { cause, hands, losses } = ending;
  const out = losses.flatMap((lost, seat) => (lost && !lives[seat] ? [seat] : []));
  const next = !result && nextWild ? `${ranksText(nextWild)} are wild next.` : "";
  if (cause === "nuclear") {
    const hit = losses.flatMap((lost, seat) => (lost ? [seat] : []));
    const toll = out.length ? `${briefly(out, view.seat, who)} went out.` : next;
    const details = [`${who(hands[0].seat)} went Nuclear. ${toll}`.trim()];
    return { title: `${briefly(hit, view.seat, who)} lost a life`, details };
  }
  const worst = hands[hands.length - 1];
  const loss = out.length ? "went out" : `lost ${livesText(losses[worst.seat])}`;
  // A phone has room for one line, and the sheet names the hand.
  const why = worst.seat === knocker ? "A failed knock." : "The worst hand.";
  const reason = tie ? tieText(tie) : `${why} ${next}`.trim();
  return { title: `${who(worst.seat)} ${loss}`, details: [reason] };
}

/**
 * Their names or, if those are too long, the viewer and a count. The sheet names everyone.
 * @param {number[]} seats
 * @param {number | null} viewer
 * @param {Who} who
 */
function briefly(seats, viewer, who) {
  const names = together(seats, who);
  if (names.length <= LONGEST_LIST) return names;
  const own = seats.some((seat) => seat === viewer);
  return own ? `You and ${count(seats.length - 1, "other")}` : `${seats.length} players`;
}
