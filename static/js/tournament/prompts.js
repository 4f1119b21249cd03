/** What the dock says at a tournament's table, where that differs from any other. */

import { goToTable } from "../lib/api.js";
import { toast } from "../lib/dialogs.js";
import { _, asSentence, n_, ordinal } from "../lib/words.js";
import { onSidelines as atAnyTable } from "../table/dock/sidelines.js";
import { verdict } from "../table/ending/verdict.js";
import { me } from "../table/members.js";

/** @import { Button, Handles, Prompt } from "../table/dock/prompts.js" */
/** @import { Bulletin, Outcome, TableMessage } from "../table/types.js" */

/**
 * Why no hand is being played, if the director is the reason.
 * @param {TableMessage} message
 * @param {Outcome | null} outcome
 * @param {Handles} room
 * @returns {Prompt | undefined}
 */
export function holdUp(message, outcome, room) {
  const { status, tournament, ends_in: endsIn } = message;
  if (!tournament) return undefined;
  if (status === "finished") return afterPlay(message, tournament, outcome);
  if (status === "paused") {
    const details = [_("Every table has stopped, and no clock is running.")];
    return { title: _("The tournament is paused"), details, button: toLobby(tournament) };
  }
  if (!tournament.holding) return undefined;
  const { button, other } = onSidelines(message, room) ?? {};
  if (tournament.holding === "players") {
    const details = [_("Play goes on when a hand ends at another table.")];
    return { title: _("Waiting for players"), details, button, other };
  }
  const wait = endsIn
    ? { note: _("Time left"), deadline: room.heardAt + 1000 * endsIn }
    : { note: _("Other tables are finishing their hands.") };
  return {
    title: _("On a break"),
    details: [],
    ...wait,
    button: button ?? toLobby(tournament),
    other,
  };
}

/**
 * @param {TableMessage} message
 * @param {Handles} room
 * @returns {Prompt | undefined}
 */
export function onSidelines(message, room) {
  const { tournament } = message;
  const self = me(message);
  if (!tournament || (self && self.seat !== null && !self.place)) return atAnyTable(message, room);
  const number = tournament.table;
  if (self && self.claim !== null) {
    const details = [
      n_(
        "You are dealt in at the next hand, with {count} chip.",
        "You are dealt in at the next hand, with {count} chips.",
        self.buying,
      ),
    ];
    return { title: _("Welcome to table {number}", { number }), details, gist: details[0] };
  }
  const button = toLobby(tournament);
  if (!self?.place) {
    const details = [_("The lobby has the chip counts and the other tables.")];
    return { title: _("You are watching table {number}", { number }), details, button };
  }
  const title = placeText(self.place, tournament);
  const details = [_("Watch on here, or choose a table in the lobby.")];
  return { title, details, gist: asSentence(title), button };
}

/**
 * @param {number} place
 * @param {Bulletin} tournament
 */
export const placeText = (place, { entered }) =>
  _("You finished {place} of {entered}", { place: ordinal(place), entered });

/**
 * @param {TableMessage} message
 * @param {Bulletin} tournament
 * @param {Outcome | null} outcome
 * @returns {Prompt}
 */
function afterPlay(message, tournament, outcome) {
  const title = verdict(message);
  if (message.end_reason !== "broken") {
    const details = outcome ? [asSentence(outcome.title)] : [];
    return { title, details, button: toLobby(tournament, _("See the results")) };
  }
  const place = me(message)?.place;
  const path = `/api/tournaments/${tournament.id}/watch`;
  return {
    title,
    details: [
      place ? asSentence(placeText(place, tournament)) : _("Its players are at the other tables."),
    ],
    button: {
      label: _("Watch another table"),
      press: (button) => goToTable(button, path, {}, (error) => toast(error.message)),
    },
    other: toLobby(tournament, _("Lobby")),
  };
}

/**
 * @param {Bulletin} tournament
 * @returns {Button}
 */
const toLobby = ({ url }, label = _("Go to the lobby")) => ({
  label,
  press: () => location.assign(url),
});
