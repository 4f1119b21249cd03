/** Questions about who is at the table. */

import { listOf } from "../lib/words.js";

/** @import { Member, TableMessage, Who } from "./types.js" */

/** In a sentence, a longer name would crowd out what is said. */
const LONGEST = 15;
const YOU = "You";

/** @param {TableMessage} message */
export const me = ({ members, you }) => members.find(({ id }) => id === you);

/** @param {TableMessage} message */
export const myTurn = ({ legal, between_hands: between }) => legal.length > 0 && !between;

/**
 * @param {TableMessage} message
 * @param {number | null} seat
 */
export const atSeat = ({ members }, seat) =>
  seat === null ? undefined : members.find((member) => member.seat === seat);

/**
 * The message with each seat in the hands that it was in at this turn.
 * @param {TableMessage} message
 * @param {number} turn
 * @returns {TableMessage}
 */
export function asAt(message, turn) {
  if (!message.former.length) return message;
  const earlier = message.former
    .filter(({ until }) => until > turn)
    .filter((each, at, all) => all.findIndex(({ seat }) => seat === each.seat) === at);
  const others = message.members
    .filter(({ id }) => !earlier.some((each) => each.id === id))
    .map((each) =>
      earlier.some(({ seat }) => seat === each.seat) ? { ...each, seat: null } : each,
    );
  const members = [...others, ...earlier];
  return { ...message, members, seat: me({ ...message, members })?.seat ?? null };
}

/**
 * @param {TableMessage} message
 * @param {number} seat
 */
export function nameAt(message, seat) {
  if (seat === message.seat) return YOU;
  const letters = [...(atSeat(message, seat)?.name ?? "Someone")];
  const name =
    letters.length > LONGEST
      ? `${letters
          .slice(0, LONGEST - 1)
          .join("")
          .trim()}.`
      : letters.join("");
  return isolated(name);
}

/** @param {string} name A right-to-left one would otherwise drag the figures beside it along. */
export const isolated = (name) => (/[\u0590-\u08ff]/.test(name) ? `\u2068${name}\u2069` : name);

/**
 * "You, Ada and Ben": the viewer leads, since their capital would look odd anywhere else.
 * @param {number[]} seats
 * @param {Who} who
 */
export function together(seats, who) {
  return listOf(seats.map(who).sort((one, other) => Number(other === YOU) - Number(one === YOU)));
}

/**
 * The word on a member's tag, if they need one.
 * @param {Member} member
 * @param {TableMessage} message
 */
export function tagOf({ bot, left, idle, away, place, seat }, { status }) {
  if (bot) return "Bot";
  if (left) return "Left";
  if (idle && status === "playing" && seat !== null && place === null) return "Auto";
  return away ? "Away" : "";
}
