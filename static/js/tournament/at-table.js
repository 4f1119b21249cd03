/** What a table's page adds when the table is one of a tournament's. */

import { announce } from "../lib/announce.js";
import { toast } from "../lib/dialogs.js";
import { byId, h, redraw } from "../lib/dom.js";
import { playSound } from "../lib/sound.js";
import { recall, remember } from "../lib/storage.js";
import { _, n_ } from "../lib/words.js";
import { me } from "../table/members.js";
import { banner } from "../table/scene/overlays.js";
import { placeText } from "./prompts.js";

export { holdUp, onSidelines } from "./prompts.js";

/** @import { Bulletin, TableMessage } from "../table/types.js" */

const BANNER_LASTS = 4000;

/** @type {TableMessage | undefined} */
let before;

/**
 * @param {TableMessage} message
 * @param {string} table Its id.
 */
export function show(message, table) {
  const { tournament } = message;
  if (!tournament) return;
  showLink(tournament);
  if (before) tellNews(before, message, tournament);
  else welcome(message, tournament, table);
  before = message;
}

/** @param {Bulletin} tournament */
function showLink({ table, left }) {
  redraw(byId("standing"), [table, left], () => [
    h("strong", {}, _("Table {number}", { number: table })),
    " ",
    h("span", {}, n_("{count} left", "{count} left", left)),
  ]);
}

/**
 * The browser remembers a player's table, so it knows of a move however they come by the new one.
 * @param {TableMessage} message
 * @param {Bulletin} tournament
 * @param {string} table
 */
function welcome(message, { id, table: number }, table) {
  if (!message.can.includes("forfeit")) return;
  const last = Object(recall("tournament"));
  remember("tournament", { id, table });
  if (last.table === table) return;
  const where =
    last.id === id
      ? _("You have moved to table {number}.", { number })
      : _("You are at table {number}.", { number });
  toast(message.seat === null ? `${where} ${_("You are dealt in at the next hand.")}` : where);
  playSound("turn");
}

/**
 * @param {TableMessage} was
 * @param {TableMessage} now
 * @param {Bulletin} tournament
 */
function tellNews(was, now, tournament) {
  const place = me(now)?.place;
  if (place && !me(was)?.place) {
    const title = place === 1 ? _("You won!") : placeText(place, tournament);
    banner(title, place === 1 ? tournament.title : _("Thank you for playing"), {
      lasts: BANNER_LASTS,
    });
    playSound(place === 1 ? "fanfare" : "lose");
  }
  // The narrator is silent between hands, which is when a table is held.
  if (tournament.holding === "break" && was.tournament?.holding !== "break") {
    announce(_("The tournament is on a break."));
  }
}
