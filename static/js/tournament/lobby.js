/** A tournament's lobby, from its making to its result. */

import { showOffer } from "../alerts/offer.js";
import { announce } from "../lib/announce.js";
import { all, byId, drawTerms, h, pageData, redraw } from "../lib/dom.js";
import { rescueFocus } from "../lib/focus.js";
import { _, n_, ordinal } from "../lib/words.js";
import { catalogue } from "../options/options.js";
import { presetOf, summaryOf } from "../options/structure.js";
import { keepAwake } from "../table/awake.js";
import { bindInvite } from "../table/people/invite.js";
import { showClock } from "./clock.js";
import { Controls } from "./controls.js";
import { Counts } from "./counts.js";
import { endingOf, showPodium } from "./ending.js";
import { Feed } from "./feed.js";
import { inPlay, isOver, ownEntry, rankOf, tableNumber } from "./field.js";

/** @import { Tournament } from "./types.js" */

/** So many seconds before the start, a phone is kept from sleeping through it. */
const AWAKE_WITHIN = 600;

const feed = new Feed(pageData("tournament"), {
  show,
  connected: (reached) => say("offline", reached ? "" : _("Reconnecting…")),
  // The page that comes in its place says why.
  gone: () => location.reload(),
});
const controls = new Controls(feed);
const counts = new Counts((player) => controls.remove(player));
/** @type {string | undefined} The clock's heading, or the result's, as it was last shown. */
let heading;

bindInvite(feed.latest);
feed.start();

/** @param {Tournament} tournament */
function show(tournament) {
  if (leadToTable(tournament)) return;
  const { status, title, table, entry_open: open, starts_in: startsIn } = tournament;
  const phase = inPlay(tournament) ? "playing" : status;
  byId("lobby").hidden = false;
  byId("lobby").dataset.phase = phase;
  for (const part of all("[data-during]")) {
    part.hidden = !part.dataset.during?.split(" ").includes(phase);
  }
  byId("invite").hidden = !(status === "waiting" || (open && phase === "playing"));
  Object.assign(byId("to-table"), { hidden: !table, href: table?.url ?? "" });
  byId("review").hidden = status !== "finished" || tournament.you === null;
  say("title", title);
  say("own", ownText(tournament));

  const [result, reason] = isOver(tournament) ? endingOf(tournament) : ["", ""];
  say("result", result);
  say("reason", reason);
  const now = showClock(tournament) || result;
  if (heading !== undefined && now !== heading && status !== "waiting") announce(now);
  heading = now;

  showPodium(tournament);
  showTables(tournament);
  showStructure(tournament);
  controls.show(tournament);
  counts.show(tournament);
  rescueFocus(all("#pause, #resume"), byId("state"));
  const awaitsStart = status === "waiting" && tournament.you !== null;
  showOffer(awaitsStart && (startsIn !== null || !tournament.can.includes("start")));
  keepAwake(awaitsStart && (startsIn ?? 0) < AWAKE_WITHIN);
}

/**
 * Takes whoever was here without a table to the one that they are given. Someone who comes with
 * one has come to look. The history keeps that, as a phone may reload the page when it wakes.
 * @param {Tournament} tournament
 */
function leadToTable({ table }) {
  if (!history.state) history.replaceState({ cameSeated: table !== null }, "");
  if (!table || history.state.cameSeated) return false;
  // Replaced, or Back would lead straight to the table again.
  location.replace(table.url);
  return true;
}

/**
 * Only if it is new, since a screen reader would repeat it.
 * @param {string} id
 * @param {string} text
 */
function say(id, text) {
  redraw(byId(id), text, () => [text]);
}

/** @param {Tournament} tournament */
function ownText(tournament) {
  const { status, entered, can } = tournament;
  const own = ownEntry(tournament);
  if (status === "closed") return "";
  if (!own) return inPlay(tournament) && !can.includes("enter") ? _("Entry has closed.") : "";
  if (status === "waiting") return _("You are in. This page takes you to your table at the start.");
  if (own.place)
    return _("You finished {place} of {entered}.", { place: ordinal(own.place), entered });
  const number = tableNumber(own.table, tournament);
  if (!number) return _("You are waiting for a seat.");
  return n_(
    "You are {place} with {count} chip, and still dealt in at table {number}.",
    "You are {place} with {count} chips, and still dealt in at table {number}.",
    own.chips,
    { place: ordinal(rankOf(own, tournament)), number },
  );
}

/** @param {Tournament} tournament */
function showTables({ tables, can, table: own }) {
  const watch = can.includes("watch");
  redraw(byId("tables"), [tables, watch, own?.id], () =>
    tables.map(({ id, number, players }) => {
      const name = _("Table {number}", { number });
      const size = n_("{count} player", "{count} players", players);
      const words = h("span", {}, h("strong", {}, name), h("small", {}, size));
      const button = h(
        "button",
        { class: "button", "aria-label": _("Watch table {number}", { number }) },
        _("Watch"),
      );
      button.addEventListener("click", () => controls.watch(button, id));
      return h("li", { class: id === own?.id && "own" }, words, watch && button);
    }),
  );
}

/** @param {Tournament} tournament */
function showStructure({ game, options }) {
  const { presets, options: declared } = catalogue[game];
  const preset = presetOf(presets, declared.tournament, options);
  say("preset", preset?.name ?? _("Custom"));
  drawTerms(byId("structure"), summaryOf(declared.tournament, options));
}
