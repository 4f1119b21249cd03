/** What the dock says when it is not showing the game's own controls. */

import { listOf, ordinal } from "../lib/words.js";
import { playForReal } from "./lesson-doors.js";
import { me, nameAt } from "./members.js";
import { goToQueue } from "./results.js";
import { verdict } from "./verdict.js";

/** @import { Action, Outcome, Send, TableMessage } from "./types.js" */

/**
 * One without `press` is disabled.
 * @typedef {{label: string, press?: (element: HTMLButtonElement) => void}} Button
 */

/** @typedef {Outcome & {button?: Button}} Prompt */

/**
 * @param {TableMessage} message
 * @param {Outcome | null} outcome
 * @param {{nextLabel: string, send: Send, play: (action: Action) => void, showResults: () => void}} room
 * @returns {Prompt | null}
 */
export function promptFor(message, outcome, { nextLabel, send, play, showResults }) {
  const self = me(message);
  if (message.status === "finished" && message.lesson) {
    /** @type {Button} */
    const button = { label: "Play a real game", press: (self) => playForReal(self, message.game) };
    return { ...(outcome ?? { title: "The lesson is over", details: [] }), button };
  }
  if (message.status === "finished") {
    const gathering = message.next_game && message.mode === "friends";
    const words = gathering
      ? { title: "The next game is gathering", details: [] }
      : (outcome ?? { title: verdict(message), details: [] });
    return { ...words, button: { label: "See the results", press: showResults } };
  }
  if (message.status === "paused") {
    const button = { label: "Resume", press: () => send({ type: "resume" }) };
    return { title: "Paused", details: ["Everything is as you left it."], button };
  }
  if (self?.idle && self.place === null) {
    const button = { label: "I’m back", press: () => send({ type: "back" }) };
    return { title: "A bot is playing for you", details: ["You ran out of time."], button };
  }
  if (message.mode === "ranked" && self?.place) {
    const button = { label: "Queue again", press: () => goToQueue(message) };
    const why = self.left ? "You left, or ran out of time three turns running. " : "";
    const details = [`${why}Your rating moves when the game ends.`];
    return { title: `You finished ${ordinal(self.place)}`, details, button };
  }
  const players = message.members.filter(({ seat, bot, left }) => seat !== null && !bot && !left);
  if (message.mode === "friends" && players.every(({ away }) => away)) {
    return { title: "The table is waiting", details: ["It goes on when a player comes back."] };
  }
  if (message.between_hands) {
    return {
      ...(outcome ?? { title: "Hand over", details: [] }),
      button: nextButton(message, nextLabel, play),
    };
  }
  if (message.seat === null || self?.left) {
    return { title: "You are watching", details: ["You will have a seat in the next game."] };
  }
  if (self?.place) {
    const details = ["Stay and watch for the next game, or leave from the menu."];
    return { title: `You finished ${ordinal(self.place)}`, details };
  }
  return null;
}

/**
 * @param {TableMessage} message
 * @param {string} label
 * @param {(action: Action) => void} play
 * @returns {Button | undefined}
 */
function nextButton(message, label, play) {
  const { legal, ready, seat, members } = message;
  if (legal.length) return { label, press: () => play({ kind: "next" }) };
  if (seat === null || !ready.includes(seat)) return undefined;
  const awaited = members.flatMap(({ seat: other, bot, away, idle, place }) =>
    other === null || bot || away || idle || place || ready.includes(other) ? [] : [other],
  );
  const names = listOf(awaited.map((other) => nameAt(message, other)));
  return { label: awaited.length === 1 ? `Waiting for ${names}…` : "Waiting for the others…" };
}
