/** What the dock says when it is not showing the game's own controls. */

import { acceptOffer, mayOffer } from "../../alerts/offer.js";
import { byId } from "../../lib/dom.js";
import { _, ordinal } from "../../lib/words.js";
import { goToQueue } from "../ending/results.js";
import { verdict } from "../ending/verdict.js";
import { playForReal } from "../learning/lesson-doors.js";
import { allAway, isolated, me, nameAt } from "../members.js";
import { freeSeats, seatsToHandOn } from "../people/seat-changes.js";
import { NEXT_GAME, onSidelines } from "./sidelines.js";

/** @import { Action, Bench, Outcome, Send, TableMessage } from "../types.js" */

/**
 * One without `press` is disabled.
 * @typedef {{label: string, press?: (element: HTMLButtonElement) => void}} Button
 */

/**
 * @typedef {object} Offer
 * @property {Button} [button] The way on, which `N` presses.
 * @property {Button} [other] A lesser choice, beside it.
 * @property {string} [gist] All that is said of it while the end of a hand is being told.
 * @property {string} [note] A last line, in bold.
 * @property {number} [deadline] What the note counts down to, by `performance.now()`.
 * @property {boolean} [lasts] It holds from one hand to the next.
 */

/** @typedef {Outcome & Offer} Prompt */

/**
 * @typedef {object} Handles
 * @property {string} nextLabel
 * @property {string} whyIdle
 * @property {Bench | undefined} bench
 * @property {number | undefined} pausedBy A member's id.
 * @property {number} heardAt When the message came, by `performance.now()`.
 * @property {typeof import("../../tournament/at-table.js") | null} tournament
 * @property {Send} send
 * @property {(action: Action) => void} play
 * @property {() => void} showResults
 * @property {() => void} takeSeat
 * @property {() => void} buy
 * @property {(wait: boolean) => void} comeBack
 * @property {Button["press"]} invite Where there is a link to copy.
 */

/**
 * @param {TableMessage} message
 * @param {Outcome | null} outcome
 * @param {Handles} room
 * @returns {Prompt | null}
 */
export function promptFor(message, outcome, room) {
  const { can } = message;
  const self = me(message);
  const held = room.tournament?.holdUp(message, outcome, room);
  if (held) return held;
  if (message.status === "finished") return afterGame(message, outcome, room);
  if (message.status === "paused") return whilePaused(message, room);
  if (can.includes("back") && !self?.sitting_out) {
    const button = { label: _("I’m back"), press: () => room.send({ type: "back" }) };
    return { title: _("A bot is playing for you"), details: [_("You ran out of time.")], button };
  }
  if (can.includes("queue") && self?.place) {
    const button = { label: _("Queue again"), press: () => goToQueue(message) };
    const why = self.left ? _("You left, or ran out of time three turns running.") : "";
    const details = [`${why} ${_("Your rating moves when the game ends.")}`.trim()];
    return { title: _("You finished {place}", { place: ordinal(self.place) }), details, button };
  }
  const aside = (room.tournament?.onSidelines ?? onSidelines)(message, room);
  const wayIn = aside?.button && { button: aside.button, other: aside.other, lasts: true };
  if (!message.tournament && allAway(message)) {
    const details = [_("It goes on when someone is here to play.")];
    return { title: _("The table is waiting"), details, ...wayIn };
  }
  if (message.waiting_for) return { ...wayIn, ...forAbsent(message, room) };
  if (message.between_hands) return atBreak(message, outcome, aside, room);
  if (aside?.button) return { ...aside, lasts: true };
  if (can.includes("skip")) {
    const button = { label: _("Skip to the result"), press: () => room.send({ type: "skip" }) };
    return { title: room.whyIdle, details: [], ...aside, button };
  }
  if (aside) return aside;
  if (self?.left) return { title: _("You are watching"), details: [NEXT_GAME] };
  if (self?.place) {
    const details = [_("Stay and watch for the next game, or leave from the menu.")];
    return { title: _("You finished {place}", { place: ordinal(self.place) }), details };
  }
  return null;
}

/**
 * @param {TableMessage} message
 * @param {Handles} room
 * @returns {Prompt}
 */
function whilePaused({ can, members, you }, { pausedBy, send }) {
  const name = members.find(({ id }) => id === pausedBy)?.name;
  const who =
    name && pausedBy !== you ? _("{name} paused the game.", { name: isolated(name) }) : "";
  if (!can.includes("resume")) {
    return {
      title: _("Paused"),
      details: [who || _("The host paused the game."), _("No clock is running.")],
    };
  }
  const button = { label: _("Resume"), press: () => send({ type: "resume" }) };
  return { title: _("Paused"), details: [who || _("Everything is as you left it.")], button };
}

/**
 * How the hand ended is always told, with a line under it for what the table waits for.
 * @param {TableMessage} message
 * @param {Outcome | null} outcome
 * @param {Prompt | undefined} aside
 * @param {Handles} room
 * @returns {Prompt}
 */
function atBreak(message, outcome, aside, room) {
  const { can, short_handed: short, ends_in: endsIn } = message;
  const next = nextButton(message, room);
  const show = can.includes("show")
    ? { label: _("Show my cards"), press: () => room.send({ type: "show", turn: message.turn }) }
    : undefined;
  // Someone who stays out must still be able to move on a table that waits for `next`.
  const dealOn = endsIn === null ? next : undefined;
  const offer = aside?.button
    ? { button: aside.button, other: aside.other ?? dealOn ?? show, lasts: true }
    : { button: next, other: show };
  const told = { title: _("Hand over"), details: [], ...outcome, note: aside?.gist, ...offer };
  if (!short) return told;
  if (endsIn !== null) {
    const urge = message.tournament
      ? _("Rebuy now, or you are out.")
      : _("Rebuy now, or the game ends.");
    const note = can.includes("decline") ? urge : awaited(message);
    return { ...told, note, deadline: room.heardAt + 1000 * endsIn };
  }
  const { button, other } = forCompany(message, room);
  const note = told.note ?? awaited(message);
  return { ...told, note, button: told.button ?? button, other: told.other ?? other };
}

/**
 * What a table with too few players is waiting for.
 * @param {TableMessage} message
 */
function awaited(message) {
  const [first, second] = message.members.flatMap(({ seat, place, score, buying }) =>
    seat !== null && place === null && !score && !buying ? [nameAt(message, seat)] : [],
  );
  if (!first) return _("Waiting for another player.");
  return second ? _("Waiting for a rebuy.") : _("Waiting for {name} to rebuy.", { name: first });
}

/**
 * What can be done about a table with too few players.
 * @param {TableMessage} message
 * @param {Handles} room
 * @returns {Offer}
 */
function forCompany(message, { invite, send }) {
  const [seat] = message.can.includes("seat_bot") ? freeSeats(message) : [];
  const addBot = { label: _("Seat a bot"), press: () => send({ type: "seat_bot", seat }) };
  return {
    button: invite && { label: _("Copy the invite link"), press: invite },
    other: seat === undefined ? undefined : addBot,
  };
}

/**
 * @param {TableMessage} message
 * @param {Outcome | null} outcome
 * @param {Handles} room
 * @returns {Prompt}
 */
function afterGame(message, outcome, { showResults }) {
  if (!message.can.includes("review")) {
    /** @type {Button} */
    const button = {
      label: _("Play a real game"),
      press: (self) => playForReal(self, message.game),
    };
    return { ...(outcome ?? { title: _("The lesson is over"), details: [] }), button };
  }
  const words = message.can.includes("follow")
    ? { title: _("The next game is gathering"), details: [] }
    : (!message.void && outcome) || { title: verdict(message), details: [] };
  return { ...words, button: { label: _("See the results"), press: showResults } };
}

/**
 * @param {TableMessage} message
 * @param {Handles} room
 * @returns {Prompt}
 */
function forAbsent(message, { send }) {
  const { actor, waiting_for: member, can } = message;
  const name = nameAt(message, actor ?? 0);
  const title = _("Waiting for {name}", { name });
  if (!can.includes("play_on"))
    return { title, details: [_("They are away, and it is their turn.")] };
  const details = seatsToHandOn(message).some(({ id }) => id === member)
    ? [_("Or hand their seat on, from the menu.")]
    : [_("A bot can stand in until they are back.")];
  const press = () => send({ type: "play_on", member });
  // It may be a long wait.
  const offer = message.seat !== null && mayOffer() && { other: ALERT_ME };
  return {
    title,
    details,
    button: { label: _("Play on without {name}", { name }), press },
    ...offer,
  };
}

/** @type {Button} */
const ALERT_ME = {
  label: _("Alert me"),
  press(button) {
    byId("dock").focus();
    button.remove();
    acceptOffer();
  },
};

/**
 * @param {TableMessage} message
 * @param {Handles} room
 * @returns {Button | undefined}
 */
function nextButton(message, { nextLabel, play }) {
  const { legal, ready, seat, members } = message;
  if (legal.length) return { label: nextLabel, press: () => play({ kind: "next" }) };
  if (seat === null || !ready.includes(seat)) return undefined;
  const unready = members.flatMap(({ seat: other, bot, away, idle, place, sitting_out: out }) =>
    other === null || bot || away || idle || out || place || ready.includes(other) ? [] : [other],
  );
  if (unready.length !== 1) return { label: _("Waiting for the others…") };
  return { label: _("Waiting for {name}…", { name: nameAt(message, unready[0]) }) };
}
