/** What the dock says to someone who is not in play, and the way in that it offers them. */

import { _, asSentence, n_, p_ } from "../../lib/words.js";
import { ownRow } from "../chips/ledger-rows.js";
import { atSeat, me, nameAt } from "../members.js";
import { freeSeats } from "../people/seat-changes.js";

/** @import { Handles, Prompt } from "./prompts.js" */
/** @import { Member, TableMessage } from "../types.js" */

export const NEXT_GAME = _("You will have a seat in the next game.");
const IN_NEXT = _("You are in from the next deal");

/**
 * @param {TableMessage} message
 * @param {Handles} room
 * @returns {Prompt | undefined}
 */
export function onSidelines(message, room) {
  const self = me(message);
  if (self?.place) return undefined;
  if (!self || self.seat === null) return watching(message, room);
  if (self.left) return undefined;
  // After the final hand there is no deal for the chips to come with.
  if (awaitsChips(message) && !message.last_hand) {
    const details = [
      n_(
        "You get {count} chip at the next deal.",
        "You get {count} chips at the next deal.",
        self.buying,
      ),
    ];
    return { title: _("Your chips are on their way"), details, gist: details[0] };
  }
  if (outOfChips(message)) return rebuy(message, room);
  if (self.sitting_out) return sittingOut(message, room);
  if (!room.bench) return undefined;
  const { title, details, dues } = room.bench;
  const pay = dues && { label: dues.pay, press: () => room.comeBack(false) };
  return {
    title,
    details,
    gist: asSentence(title),
    button: self.waits_for_blind ? pay : undefined,
  };
}

/**
 * Whether the viewer has no chips, but has bought some.
 * @param {TableMessage} message
 */
export function awaitsChips(message) {
  return message.seat !== null && Boolean(me(message)?.buying) && !ownRow(message)?.chips;
}

/** @param {TableMessage} message */
const outOfChips = (message) => message.can.includes("decline") || ownRow(message)?.chips === 0;

/**
 * @param {TableMessage} message
 * @param {Handles} room
 * @returns {Prompt}
 */
function rebuy({ buy, can, ledger }, room) {
  const prompt = {
    title: _("You are out of chips"),
    gist: _("You are out of chips."),
    button: { label: p_("button", "Rebuy"), press: room.buy },
  };
  if (ledger) {
    if (!buy) return { title: prompt.title, details: [_("The game ends after this hand.")] };
    const other = can.includes("watch")
      ? { label: _("Stand up"), press: () => room.send({ type: "watch", watching: true }) }
      : { label: _("End the game"), press: () => room.send({ type: "end" }) };
    return { ...prompt, details: [_("Your seat is kept for you.")], other };
  }
  const details = [
    n_(
      "While entry is open, you can rebuy for {count} chip.",
      "While entry is open, you can rebuy for {count} chips.",
      buy?.usual ?? 0,
    ),
  ];
  const other = { label: _("No thanks"), press: () => room.send({ type: "decline" }) };
  return { ...prompt, details, other };
}

/**
 * @param {TableMessage} message
 * @param {Handles} room
 * @returns {Prompt}
 */
function sittingOut({ ledger }, { bench, comeBack }) {
  const meanwhile = ledger
    ? _("You are not dealt in until you come back.")
    : _("You are still dealt in, and check or fold at once.");
  const { dues } = bench ?? {};
  return {
    title: _("You are sitting out"),
    details: [dues?.text ?? meanwhile],
    gist: dues?.text ?? _("You are sitting out."),
    button: { label: _("I’m back"), press: () => comeBack(false) },
    other: dues && { label: dues.wait, press: () => comeBack(true) },
  };
}

/**
 * @param {TableMessage} message
 * @param {Handles} room
 * @returns {Prompt}
 */
function watching(message, { takeSeat }) {
  const { ledger, former, you, can } = message;
  const self = me(message);
  if (self && self.claim !== null) return { title: IN_NEXT, details: [claimed(self, message)] };
  const handedOn = !ledger && former.some(({ id }) => id === you);
  const title = handedOn ? _("Your seat was handed on") : _("You are watching");
  if (can.includes("take_seat")) {
    const [first, second] = message.open_seats;
    const free = freeSeats(message).length > 0;
    const label =
      free || second !== undefined
        ? _("Take a seat")
        : _("Take {name}’s seat", { name: nameAt(message, first) });
    const how = free
      ? _("There is a free seat for you, from the next deal.")
      : _("You can take over from a bot at the next deal.");
    return { title, details: [how], button: { label, press: takeSeat } };
  }
  if (ledger) return { title, details: [_("You can sit down when a seat comes free.")] };
  const later = self?.wants_seat ? NEXT_GAME : _("To play next time, say so in the menu.");
  return { title, details: [later] };
}

/**
 * @param {Member} self
 * @param {TableMessage} message
 */
function claimed({ claim, buying }, message) {
  if (buying)
    return n_(
      "You will sit down with {count} chip.",
      "You will sit down with {count} chips.",
      buying,
    );
  return atSeat(message, claim)?.place === null
    ? _("You will have {name}’s seat.", { name: nameAt(message, claim ?? 0) })
    : _("A seat is kept for you.");
}
