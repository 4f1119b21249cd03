/** A tournament on a television: the clock, the leaders, who sits where, and the way in. */

import { byId, h, pageData, redraw } from "../lib/dom.js";
import { _, figure, n_ } from "../lib/words.js";
import { showEnded } from "../screen/ended.js";
import { showRows } from "../screen/rows.js";
import "../screen/tools.js";
import { keepAwake } from "../table/awake.js";
import { showClock } from "./clock.js";
import { endingOf, showPodium } from "./ending.js";
import { Feed } from "./feed.js";
import { inPlay, rankOf } from "./field.js";

/** @import { Tournament } from "./types.js" */

const LEADERS = 10;
const TABLES_AT_ONCE = 4;
/** A longer list is shown a page at a time, each for this long. */
const PAGE_STAYS = 10_000;

let page = 0;
const feed = new Feed(pageData("tournament"), {
  show,
  connected: (reached) => {
    byId("connection").textContent = reached ? "" : _("Reconnecting…");
  },
  gone: (why) => end(_("This tournament is gone"), why),
});
const turning = setInterval(() => {
  page++;
  showLists(feed.latest);
}, PAGE_STAYS);

feed.start();

/** @param {Tournament} tournament */
function show(tournament) {
  const { status, title, entry_open: open } = tournament;
  if (status === "closed") return end(...endingOf(tournament));
  const phase = inPlay(tournament) ? "playing" : status === "waiting" ? "gathering" : "over";
  if (phase !== document.body.dataset.phase) page = 0;
  document.body.dataset.phase = phase;
  byId("room").hidden = false;
  byId("title").textContent = title;
  byId("join-title").textContent =
    status === "waiting" || open ? _("Take a seat") : _("Follow along");
  const result = phase === "over" ? endingOf(tournament) : [];
  redraw(byId("caption"), result, () => [h("strong", {}, result[0]), h("span", {}, result[1])]);
  showClock(tournament);
  showPodium(tournament);
  showLists(tournament);
  keepAwake(phase !== "over");
}

/** @param {Tournament} tournament */
function showLists(tournament) {
  const { status, players, bots } = tournament;
  const rows = players.map((player) => ({
    name: player.name,
    avatar: player.avatar,
    tag: player.bot ? _("Bot") : "",
    place: status === "waiting" ? undefined : rankOf(player, tournament),
    score: player.place || status === "waiting" ? "" : figure(player.chips),
  }));
  if (status === "waiting") {
    const entered = rows.length;
    const heading = bots
      ? n_("{entered} entered, and {count} bot", "{entered} entered, and {count} bots", bots, {
          entered,
        })
      : n_("{count} entered", "{count} entered", entered);
    showRows(heading, pageOf(rows, LEADERS));
  } else if (status === "finished") {
    showRows(_("Places"), pageOf(rows, LEADERS));
  } else {
    showRows(_("Leaders"), rows.filter(({ score }) => score).slice(0, LEADERS));
  }
  showSeating(tournament);
}

/** @param {Tournament} tournament */
function showSeating({ tables, players }) {
  const shown = pageOf(tables, TABLES_AT_ONCE).map(({ id, number }) => ({
    title: tables.length > 1 ? _("Table {number}", { number }) : _("Final table"),
    names: players
      .filter(({ table, place }) => table === id && place === null)
      .sort((one, other) => Number(one.seat) - Number(other.seat))
      .map(({ name }) => name),
  }));
  redraw(byId("seating"), shown, () =>
    shown.map(({ title, names }) =>
      h(
        "div",
        {},
        h("h2", {}, title),
        h("ul", {}, ...names.map((name) => h("li", {}, h("bdi", {}, name)))),
      ),
    ),
  );
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {number} most On a page. They are shared out evenly, so that the last is not bare.
 */
function pageOf(items, most) {
  const pages = Math.ceil(items.length / most);
  const [from, to] = [0, 1].map((more) =>
    Math.ceil(((page % pages) + more) * (items.length / pages)),
  );
  return items.slice(from, to);
}

/**
 * @param {string} heading
 * @param {string} text
 */
function end(heading, text) {
  clearInterval(turning);
  keepAwake(false);
  showEnded(heading, text);
}
