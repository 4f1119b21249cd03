/** Events in words, naming whoever had each seat at the time. */

import { ordinal } from "../lib/words.js";
import { asAt, nameAt } from "./members.js";

/** @import { Describe, GameEvent, GameModule, Sentence, TableMessage, Who } from "./types.js" */

/**
 * @param {GameModule} game
 * @param {() => TableMessage} latest
 * @returns {Describe}
 */
export function describer(game, latest) {
  return (event, turn) => {
    if (event.kind === "take_seat") return handOver(latest(), event.seat, turn);
    const then = asAt(latest(), turn);
    /** @type {Who} */
    const who = (seat) => nameAt(then, seat);
    return game.describe(event, who) ?? describeCommon(event, who);
  };
}

/**
 * @param {TableMessage} message
 * @param {number} seat
 * @param {number} turn
 * @returns {Sentence | null}
 */
function handOver(message, seat, turn) {
  const holder = message.former.find((each) => each.seat === seat && each.until >= turn);
  if (!holder) return null;
  const name = nameAt(asAt(message, holder.until - 1), seat);
  const whose = holder.id === message.you ? "your" : `${name}’s`;
  const heir = nameAt(asAt(message, holder.until), seat);
  return { text: `${heir} took ${whose} seat.`, style: "notable" };
}

/**
 * The events that mean the same in every game.
 * @param {GameEvent} event
 * @param {Who} who
 * @returns {Sentence | null}
 */
function describeCommon({ kind, seat, place }, who) {
  if (kind === "timeout") return { text: `${who(seat)} ran out of time.` };
  if (kind === "leave") return { text: `${who(seat)} left the game.`, style: "notable" };
  if (kind !== "out") return null;
  return { text: `${who(seat)} went out in ${ordinal(place)} place.`, style: "notable" };
}
