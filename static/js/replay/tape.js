/** A finished game's frames, each as the message that the table would have been sent. */

import { asAt } from "../table/members.js";

/** @import { Member, TableMessage } from "../table/types.js" */

/**
 * @typedef {Pick<TableMessage, "turn" | "view" | "events" | "actor" | "between_hands">
 *   & {places: (number | null)[], scores: number[]}} Frame
 * @typedef {Pick<TableMessage, "game" | "options" | "members" | "former" | "sides" | "you" | "seat">
 *   & {frames: Frame[]}} Recording
 */

export class Tape {
  /** @param {Recording} recording */
  constructor({ frames, ...table }) {
    this.frames = frames;
    this.table = table;
    this.last = frames.length - 1;
    /** Where each hand begins. */
    this.starts = frames.flatMap(({ view }, at) =>
      view.hand_no === frames[at - 1]?.view.hand_no ? [] : [at],
    );
  }

  /** @param {number} at */
  handAt(at) {
    return this.starts.findLastIndex((start) => start <= at);
  }

  /**
   * @param {number} at
   * @returns {TableMessage}
   */
  message(at) {
    const { places, scores, ...frame } = this.frames[at];
    const past = this.frames.slice(0, at + 1);
    /**
     * The latest event of this kind in a member's time in their seat.
     * @param {Member} member
     * @param {string} kind
     */
    const latest = ({ seat, since }, kind) =>
      past
        .flatMap(({ turn, events }) => (turn >= (since ?? 0) ? events : []))
        .findLast((event) => event.kind === kind && event.seat === seat);
    /** @param {Member} member */
    const placeOf = ({ id, seat }) => {
      if (at === this.last) return this.table.members.find((each) => each.id === id)?.place ?? null;
      return seat === null ? null : places[seat];
    };
    /** @param {Member} member */
    const asTheyWere = (member) => ({
      ...member,
      away: false,
      idle: false,
      claim: null,
      left: latest(member, "leave") !== undefined,
      sitting_out: Boolean(latest(member, "sit_out")?.out),
      place: placeOf(member),
    });
    const message = /** @type {TableMessage} */ (
      /** @type {unknown} */ ({
        ...this.table,
        ...frame,
        status: at === this.last ? "finished" : "playing",
        result: at === this.last ? { places, scores } : null,
        legal: [],
        can: at === this.last ? ["review"] : [],
        ends_in: null,
        bank: 0,
        last_hand: past.some(({ events }) => events.some(({ kind }) => kind === "last_hand")),
      })
    );
    const then = asAt(message, frame.turn);
    return { ...then, members: then.members.map(asTheyWere) };
  }
}
