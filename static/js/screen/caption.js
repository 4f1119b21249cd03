/** What the shared screen says is going on. */

import { _, asSentence } from "../lib/words.js";
import { catalogue } from "../options/options.js";
import { verdict } from "../table/ending/verdict.js";
import { allAway, isolated, nameAt } from "../table/members.js";

/** @import { Outcome, TableMessage } from "../table/types.js" */

/**
 * @param {TableMessage} message
 * @param {Outcome | null} outcome Of the hand on the felt, once it is over.
 * @param {string} news The last thing that happened.
 * @returns {[title: string, detail: string]}
 */
export function caption(message, outcome, news) {
  const { status, actor } = message;
  if (status === "waiting") return gathering(message);
  if (status === "finished") return [verdict(message), outcome?.title ?? afterGame(message)];
  if (status === "paused") return [_("Paused"), _("The game goes on when the host resumes it.")];
  if (allAway(message)) {
    return [_("The table is waiting"), _("It goes on when a player comes back.")];
  }
  if (message.short_handed) return [_("Waiting for a second player"), outcome?.title ?? ""];
  if (outcome) return [outcome.title, outcome.details.map(asSentence).join(" ")];
  if (actor === null) return ["", news];
  const name = nameAt(message, actor);
  if (message.waiting_for)
    return [_("Waiting for {name}", { name }), _("They are away, and it is their turn.")];
  return [_("{name}’s turn", { name }), news];
}

/**
 * @param {TableMessage} message
 * @returns {[string, string]}
 */
function gathering({ members, host, locked, fills_seats: fills, open_seats: open }) {
  const name = members.find(({ id }) => id === host)?.name;
  const title = name
    ? _("Waiting for {name} to start", { name: isolated(name) })
    : _("Waiting for players");
  if (locked) return [title, _("The table is locked.")];
  return [title, fills && open.length ? _("The computer takes any seat that is left free.") : ""];
}

/** @param {TableMessage} message */
const afterGame = ({ next_game: next }) =>
  next
    ? _("Next up: {game}.", { game: catalogue[next].name })
    : _("If you play again, this screen follows.");
