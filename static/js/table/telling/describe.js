/** Events in words, naming whoever had each seat at the time. */

import { _, n_, ordinal } from "../../lib/words.js";
import { asAt, nameAt, nameOf, tenures } from "../members.js";

/** @import { Describe, GameEvent, GameModule, Sentence, TableMessage, Who } from "../types.js" */

/** @type {(text: string) => Sentence} */
export const notable = (text) => ({ text, style: "notable" });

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
  const heir = nameAt(asAt(message, holder.until), seat);
  const text =
    holder.id === message.you
      ? _("{heir} took your seat.", { heir })
      : _("{heir} took {name}’s seat.", { heir, name });
  return notable(text);
}

/** @type {Record<string, (event: GameEvent, named: (id: number) => string, you: number) => string>} */
const HOST_ACTS = {
  pause: ({ member }, named) => _("{name} paused the game.", { name: named(member) }),
  resume: ({ member }, named) => _("{name} resumed the game.", { name: named(member) }),
  clock: ({ member, seconds }, named) =>
    seconds
      ? n_(
          "{name} set the turn clock to {count} second.",
          "{name} set the turn clock to {count} seconds.",
          seconds,
          { name: named(member) },
        )
      : _("{name} turned the turn clock off.", { name: named(member) }),
  host: ({ member, to }, named, you) =>
    to === you
      ? _("{name} made you the host.", { name: named(member) })
      : _("{name} made {heir} the host.", { name: named(member), heir: named(to) }),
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
    return member ? nameOf(message, member) : id === event.to ? _("someone") : _("The host");
  };
  return notable(HOST_ACTS[event.kind](event, named, message.you));
}

/**
 * The events that mean the same in every game.
 * @param {GameEvent} event
 * @param {Who} who
 * @returns {Sentence | null}
 */
function describeCommon({ kind, seat, place }, who) {
  if (kind === "timeout") return { text: _("{name} ran out of time.", { name: who(seat) }) };
  if (kind === "leave") return notable(_("{name} left the game.", { name: who(seat) }));
  if (kind === "move_out") return notable(_("{name} moved to another table.", { name: who(seat) }));
  if (kind !== "out") return null;
  // A tournament's table does not know the place yet.
  if (!place) return notable(_("{name} went out.", { name: who(seat) }));
  return notable(
    _("{name} went out in {place} place.", { name: who(seat), place: ordinal(place) }),
  );
}
