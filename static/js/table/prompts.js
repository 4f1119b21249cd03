/** What the dock says when it is not showing the game's own controls. */

import { listOf, ordinal } from "../lib/words.js";
import { playForReal } from "./lesson-doors.js";
import { me, nameAt } from "./members.js";
import { goToQueue } from "./results.js";
import { openSeats, seatsToHandOn } from "./seat-changes.js";
import { verdict } from "./verdict.js";

/** @import { Action, Outcome, Send, TableMessage } from "./types.js" */

/**
 * One without `press` is disabled.
 * @typedef {{label: string, press?: (element: HTMLButtonElement) => void}} Button
 */

/** @typedef {Outcome & {button?: Button}} Prompt */

/**
 * @typedef {object} Handles
 * @property {string} nextLabel
 * @property {string} whyIdle
 * @property {Send} send
 * @property {(action: Action) => void} play
 * @property {() => void} showResults
 * @property {() => void} takeSeat
 */

/**
 * @param {TableMessage} message
 * @param {Outcome | null} outcome
 * @param {Handles} room
 * @returns {Prompt | null}
 */
export function promptFor(message, outcome, room) {
  const { can, members } = message;
  const self = me(message);
  if (message.status === "finished") return afterGame(message, outcome, room);
  if (message.status === "paused") {
    const button = { label: "Resume", press: () => room.send({ type: "resume" }) };
    return { title: "Paused", details: ["Everything is as you left it."], button };
  }
  if (can.includes("back")) {
    const button = { label: "I’m back", press: () => room.send({ type: "back" }) };
    return { title: "A bot is playing for you", details: ["You ran out of time."], button };
  }
  if (can.includes("queue") && self?.place) {
    const button = { label: "Queue again", press: () => goToQueue(message) };
    const why = self.left ? "You left, or ran out of time three turns running. " : "";
    const details = [`${why}Your rating moves when the game ends.`];
    return { title: `You finished ${ordinal(self.place)}`, details, button };
  }
  const watching = message.seat === null ? whileWatching(message, room) : undefined;
  const button = watching?.button;
  const players = members.filter(
    ({ seat, claim, bot, left }) => (seat ?? claim) !== null && !bot && !left,
  );
  if (players.every(({ away }) => away)) {
    const details = ["It goes on when a player comes back."];
    return { title: "The table is waiting", details, button };
  }
  if (message.waiting_for) return { button, ...forAbsent(message, room) };
  if (message.between_hands) {
    const words = outcome ?? { title: "Hand over", details: [] };
    return { ...words, button: button ?? nextButton(message, room) };
  }
  if (watching) return watching;
  if (can.includes("skip")) {
    const button = { label: "Skip to the result", press: () => room.send({ type: "skip" }) };
    return { title: room.whyIdle, details: [], button };
  }
  if (self?.left) return { title: "You are watching", details: [NEXT_GAME] };
  if (self?.place) {
    const details = ["Stay and watch for the next game, or leave from the menu."];
    return { title: `You finished ${ordinal(self.place)}`, details };
  }
  return null;
}

const NEXT_GAME = "You will have a seat in the next game.";

/**
 * @param {TableMessage} message
 * @param {Outcome | null} outcome
 * @param {Handles} room
 * @returns {Prompt}
 */
function afterGame(message, outcome, { showResults }) {
  if (!message.can.includes("review")) {
    /** @type {Button} */
    const button = { label: "Play a real game", press: (self) => playForReal(self, message.game) };
    return { ...(outcome ?? { title: "The lesson is over", details: [] }), button };
  }
  const words = message.can.includes("follow")
    ? { title: "The next game is gathering", details: [] }
    : (!message.void && outcome) || { title: verdict(message), details: [] };
  return { ...words, button: { label: "See the results", press: showResults } };
}

/**
 * @param {TableMessage} message
 * @param {Handles} room
 * @returns {Prompt}
 */
function forAbsent(message, { send }) {
  const { actor, waiting_for: member, can } = message;
  const name = nameAt(message, actor ?? 0);
  const title = `Waiting for ${name}`;
  if (!can.includes("play_on")) return { title, details: ["They are away, and it is their turn."] };
  const details = seatsToHandOn(message).some(({ id }) => id === member)
    ? ["Or hand their seat on, from the menu."]
    : ["A bot can stand in until they are back."];
  const press = () => send({ type: "play_on", member });
  return { title, details, button: { label: `Play on without ${name}`, press } };
}

/**
 * @param {TableMessage} message
 * @param {Handles} room
 * @returns {Prompt}
 */
function whileWatching(message, { takeSeat }) {
  const { claim = null, wants_seat: wantsSeat } = me(message) ?? {};
  const handedOn = message.former.some(({ id }) => id === message.you);
  const title = handedOn ? "Your seat was handed on" : "You are watching";
  if (claim !== null) {
    const details = [`You will have ${nameAt(message, claim)}’s seat.`];
    return { title: "You are in from the next deal", details };
  }
  if (message.can.includes("take_seat")) {
    const [first, second] = openSeats(message);
    const label = second ? "Take a seat" : `Take ${first.name}’s seat`;
    const details = ["You can take over from a bot at the next deal."];
    return { title, details, button: { label, press: takeSeat } };
  }
  return { title, details: [wantsSeat ? NEXT_GAME : "To play next time, say so in the menu."] };
}

/**
 * @param {TableMessage} message
 * @param {Handles} room
 * @returns {Button | undefined}
 */
function nextButton(message, { nextLabel, play }) {
  const { legal, ready, seat, members } = message;
  if (legal.length) return { label: nextLabel, press: () => play({ kind: "next" }) };
  if (seat === null || !ready.includes(seat)) return undefined;
  const awaited = members.flatMap(({ seat: other, bot, away, idle, place }) =>
    other === null || bot || away || idle || place || ready.includes(other) ? [] : [other],
  );
  const names = listOf(awaited.map((other) => nameAt(message, other)));
  return { label: awaited.length === 1 ? `Waiting for ${names}…` : "Waiting for the others…" };
}
