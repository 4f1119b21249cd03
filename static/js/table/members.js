/** Questions about who is at the table. */

import { _, listOf, p_ } from "../lib/words.js";

/** @import { Member, TableMessage, Who } from "./types.js" */

/** In a sentence, a longer name would crowd out what is said. */
const LONGEST = 15;

/** @param {TableMessage} message */
export const me = ({ members, you }) => members.find(({ id }) => id === you);

/** @param {TableMessage} message How many watchers it has no room for. */
export const unlisted = ({ members, headcount }) => (headcount ? headcount - members.length : 0);

/** @param {TableMessage} message Its `turn` also counts asides, such as a pause. */
export const lastMove = ({ turn, asides = 0 }) => turn - asides;

/** @param {TableMessage} message */
export const myTurn = ({ legal, between_hands: between }) => legal.length > 0 && !between;

/**
 * @param {TableMessage} message
 * @param {number | null} seat
 */
export const atSeat = ({ members }, seat) =>
  seat === null ? undefined : members.find((member) => member.seat === seat);

/**
 * Whoever has the seat or, if it is empty, had it last.
 * @param {TableMessage} message
 * @param {number} seat
 */
export const lastAt = (message, seat) =>
  atSeat(message, seat) ?? message.former.findLast((each) => each.seat === seat);

/**
 * Everyone's time in a seat, past or present. Each seat's are oldest first.
 * @param {TableMessage} message
 * @returns {(Member & {until?: number})[]}
 */
export const tenures = ({ former, members }) => [
  ...former,
  ...members.filter(({ seat }) => seat !== null),
];

/**
 * The message with each seat in the hands that it was in at this turn.
 * @param {TableMessage} message
 * @param {number} turn
 * @returns {TableMessage}
 */
export function asAt(message, turn) {
  const seated = tenures(message)
    .filter(({ since, until = Infinity }) => (since ?? 0) <= turn && turn < until)
    .filter((each, at, all) => all.findIndex(({ seat }) => seat === each.seat) === at);
  const others = message.members
    .filter(({ id }) => !seated.some((each) => each.id === id))
    .map((each) => ({ ...each, seat: null }));
  const then = {
    ...message,
    members: [...seated, ...others],
    former: message.former.filter(({ until }) => until <= turn),
  };
  return { ...then, seat: me(then)?.seat ?? null };
}

/**
 * @param {TableMessage} message
 * @param {number} seat
 */
export const nameAt = (message, seat) => nameOf(message, lastAt(message, seat));

/**
 * @param {TableMessage} message
 * @param {Member | undefined} member
 */
export function nameOf({ you }, member) {
  const letters = [...(member?.name ?? _("Someone"))];
  const name =
    letters.length > LONGEST
      ? `${letters
          .slice(0, LONGEST - 1)
          .join("")
          .trim()}.`
      : letters.join("");
  if (!member || member.id !== you) return isolated(name);
  // Translators: It stands where others' names do. If the verb would change for it, put {name}.
  return p_("the reader, in a sentence", "You", { name: isolated(name) });
}

/** @param {string} name A right-to-left one would otherwise drag the figures beside it along. */
export const isolated = (name) => (/[\u0590-\u08ff]/.test(name) ? `\u2068${name}\u2069` : name);

/**
 * "You, Ada and Ben": the viewer leads, since their capital would look odd anywhere else.
 * @param {number[]} seats
 * @param {Who} who
 */
export function together(seats, who) {
  const you = p_("the reader, in a sentence", "You");
  return listOf(seats.map(who).sort((one, other) => Number(other === you) - Number(one === you)));
}

/**
 * The word on a member's tag, if they need one.
 * @param {Member} member
 * @param {TableMessage} message
 */
export function tagOf({ bot, left, idle, away, place, seat }, { status }) {
  if (bot) return _("Bot");
  if (left) return p_("tag on a player", "Left");
  if (idle && status === "playing" && seat !== null && place === null)
    return p_("tag on a player", "Auto");
  return away ? p_("tag on a player", "Away") : "";
}

/**
 * Whether every person who has a seat, or one coming, is away.
 * @param {TableMessage} message
 */
export const allAway = ({ members }) =>
  members
    .filter(({ seat, claim, bot, left }) => (seat ?? claim) !== null && !bot && !left)
    .every(({ away }) => away);
