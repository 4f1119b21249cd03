/** A finished game's frames, each as the message that the table would have been sent. */

import { asAt } from "../table/members.js";

/** @import { GameEvent, LedgerRow, Member, TableMessage } from "../table/types.js" */

/**
 * @typedef {Pick<TableMessage, "turn" | "view" | "events" | "actor" | "between_hands">
 *   & {places: (number | null)[], scores: number[], quiet: boolean, ledger?: LedgerRow[]}} Step
 * @typedef {Pick<TableMessage, "game" | "options" | "members" | "former" | "sides" | "you" | "seat">
 *   & {frames: Step[]}} Recording
 */

/**
 * What earlier steps have left standing.
 * @typedef {object} Lasting
 * @property {LedgerRow[] | null} ledger
 * @property {boolean} lastHand
 * @property {Record<number, Partial<Member>>} marks By seat.
 */

/** @typedef {Step & {lasting: Lasting, before: Step[]}} Frame `before` are the quiet steps. */

export class Tape {
  /** @param {Recording} recording */
  constructor({ frames: steps, ...table }) {
    this.frames = framesOf(steps);
    this.table = table;
    this.last = this.frames.length - 1;
    /** Where each hand begins. */
    this.starts = this.frames.flatMap(({ view }, at, frames) =>
      view.hand_no === frames[at - 1]?.view.hand_no ? [] : [at],
    );
  }

  /** @param {number} at */
  handAt(at) {
    return this.starts.findLastIndex((start) => start <= at);
  }

  /** @param {number} turn */
  frameAt(turn) {
    return this.frames.findLastIndex((frame) => frame.turn <= turn);
  }

  /** @param {number} at Every step of its hand so far, the quiet ones too. */
  handUpTo(at) {
    const frames = this.frames.slice(this.starts[this.handAt(at)], at + 1);
    return frames.flatMap((frame) => [...frame.before, frame]);
  }

  /**
   * @param {number} at
   * @returns {TableMessage}
   */
  message(at) {
    const { places, scores, lasting, ...frame } = this.frames[at];
    const over = at === this.last;
    /** @param {Member} member */
    const placeOf = ({ id, seat }) => {
      if (over) return this.table.members.find((each) => each.id === id)?.place ?? null;
      return seat === null ? null : places[seat];
    };
    /** @param {Member} member */
    const asTheyWere = (member) => ({
      ...member,
      away: false,
      idle: false,
      claim: null,
      left: false,
      sitting_out: false,
      ...(member.seat === null ? {} : lasting.marks[member.seat]),
      place: placeOf(member),
    });
    const message = /** @type {TableMessage} */ (
      /** @type {unknown} */ ({
        ...this.table,
        ...frame,
        status: over ? "finished" : "playing",
        result: over ? { places, scores } : null,
        legal: [],
        can: over ? ["review"] : [],
        ends_in: null,
        bank: 0,
        ledger: lasting.ledger,
        last_hand: lasting.lastHand,
      })
    );
    const then = asAt(message, frame.turn);
    return { ...then, members: then.members.map(asTheyWere) };
  }
}

/**
 * A quiet step has nothing to look at, so it is told with the next that has.
 * @param {Step[]} steps
 */
function framesOf(steps) {
  /** @type {Frame[]} */
  const frames = [];
  /** @type {Lasting} */
  let lasting = { ledger: null, lastHand: false, marks: {} };
  /** @type {Step[]} */
  const quiet = [];
  for (const step of steps) {
    lasting = step.events.reduce(after, { ...lasting, ledger: step.ledger ?? lasting.ledger });
    if (step.quiet) quiet.push(step);
    else frames.push({ ...step, lasting, before: quiet.splice(0) });
  }
  return frames;
}

/**
 * @param {Lasting} lasting
 * @param {GameEvent} event
 * @returns {Lasting}
 */
function after(lasting, { kind, seat, out }) {
  if (kind === "last_hand") return { ...lasting, lastHand: true };
  const mark = { enter: {}, leave: { left: true }, sit_out: { sitting_out: out } }[kind];
  return mark ? { ...lasting, marks: { ...lasting.marks, [seat]: mark } } : lasting;
}
