/** Events in words, naming whoever had each seat at the time. */

import { count, ordinal } from "../lib/words.js";
import { asAt, nameAt, nameOf, tenures } from "./members.js";

/** @import { Describe, GameEvent, GameModule, Sentence, TableMessage, Who } from "./types.js" */

/**
 * @param {GameModule} game
 * @param {() => TableMessage} latest
 * @returns {Describe}
 */
export function describer(game, latest) {
  return (event, turn) => {
    const message = latest();
    if (event.kind === "take_seat") return handOver(message, event.seat, turn);
    if (event.kind in HOST_ACTS) return hostAct(message, event);
    const then = asAt(message, whenSeated(message, event, turn));
    /** @type {Who} */
    const who = (seat) => nameAt(then, seat);
    return game.describe(event, who) ?? describeCommon(event, who);
  };
}

/**
 * A turn at which the event's subject had their seat. One message may tell of both going and coming.
 * @param {TableMessage} message
 * @param {GameEvent} event
 * @param {number} turn
 */
function whenSeated(message, { kind, seat }, turn) {
  if (["leave", "stand_up", "move_out"].includes(kind)) return turn - 1;
  if (kind !== "enter") return turn;
  const starts = tenures(message).flatMap((each) => (each.seat === seat && each.since) || []);
  return starts.find((since) => since >= turn) ?? turn;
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

/** @type {Record<string, (event: GameEvent, named: (id: number) => string, you: number) => string>} */
const HOST_ACTS = {
  pause: ({ member }, named) => `${named(member)} paused the game.`,
  resume: ({ member }, named) => `${named(member)} resumed the game.`,
  clock: ({ member, seconds }, named) =>
    seconds
      ? `${named(member)} set the turn clock to ${count(seconds, "second")}.`
      : `${named(member)} turned the turn clock off.`,
  host: ({ member, to }, named, you) =>
    to === you
      ? `${named(member)} made you the host.`
      : `${named(member)} made ${named(to)} the host.`,
};

/**
 * @param {TableMessage} message
 * @param {GameEvent} event
 * @returns {Sentence}
 */
function hostAct(message, event) {
  const known = [...message.members, ...message.former];
  /** @param {number} id */
  const named = (id) => {
    const member = known.find((each) => each.id === id);
    return member ? nameOf(message, member) : id === event.to ? "someone" : "The host";
  };
  return { text: HOST_ACTS[event.kind](event, named, message.you), style: "notable" };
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
  if (kind === "move_out")
    return { text: `${who(seat)} moved to another table.`, style: "notable" };
  if (kind !== "out") return null;
  // A tournament's table does not know the place yet.
  if (!place) return { text: `${who(seat)} went out.`, style: "notable" };
  return { text: `${who(seat)} went out in ${ordinal(place)} place.`, style: "notable" };
}
