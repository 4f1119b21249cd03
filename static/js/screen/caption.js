/** What the shared screen says is going on. */

import { catalogue } from "../lib/options.js";
import { asSentence } from "../lib/words.js";
import { isolated, nameAt } from "../table/members.js";
import { verdict } from "../table/verdict.js";

/** @import { Outcome, TableMessage } from "../table/types.js" */

/**
 * @param {TableMessage} message
 * @param {Outcome | null} outcome Of the hand on the felt, once it is over.
 * @param {string} news The last thing that happened.
 * @returns {[title: string, detail: string]}
 */
export function caption(message, outcome, news) {
  const { status, actor, members } = message;
  if (status === "waiting") return gathering(message);
  if (status === "finished") return [verdict(message), outcome?.title ?? afterGame(message)];
  if (status === "paused") return ["Paused", "The game goes on when the host resumes it."];
  const players = members.filter(({ seat, claim, bot, left }) => {
    return (seat ?? claim) !== null && !bot && !left;
  });
  if (players.every(({ away }) => away)) {
    return ["The table is waiting", "It goes on when a player comes back."];
  }
  if (message.short_handed) return ["Waiting for a second player", outcome?.title ?? ""];
  if (outcome) return [outcome.title, outcome.details.map(asSentence).join(" ")];
  if (actor === null) return ["", news];
  const name = nameAt(message, actor);
  if (message.waiting_for) return [`Waiting for ${name}`, "They are away, and it is their turn."];
  return [`${name}’s turn`, news];
}

/**
 * @param {TableMessage} message
 * @returns {[string, string]}
 */
function gathering({ members, host, locked, fills_seats: fills, open_seats: open }) {
  const name = members.find(({ id }) => id === host)?.name;
  const title = name ? `Waiting for ${isolated(name)} to start` : "Waiting for players";
  if (locked) return [title, "The table is locked."];
  return [title, fills && open.length ? "The computer takes any seat that is left free." : ""];
}

/** @param {TableMessage} message */
const afterGame = ({ next_game: next }) =>
  next ? `Next up: ${catalogue[next].name}.` : "If you play again, this screen follows.";
