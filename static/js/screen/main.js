/** The shared screen: one page for the whole evening, since loading another would end full screen. */

import { byId } from "../lib/dom.js";
import { keepAwake } from "../table/awake.js";
import { Connection } from "../table/connection.js";
import { loadGame } from "../table/loading.js";
import { Display } from "./display.js";
import { showEnded } from "./ended.js";
import "./tools.js";
import { _ } from "../lib/words.js";

/** @import { TableMessage } from "../table/types.js" */

/** @typedef {TableMessage & {next_table: string | null}} ScreenMessage */

/** Time to read the result, when someone has asked for the next game at once. */
const RESULT_STAYS = 20_000;
const CLOSED = _("This table has closed");

/** @type {Connection} */
let connection;
/** @type {Display | undefined} Unset while a game is loading. */
let display;
/** @type {ScreenMessage | undefined} */
let latest;
let connected = false;
let finishedAt = 0;
/** @type {number | undefined} */
let following;

watch(byId("room").dataset.table ?? "");

/** @param {string} table */
function watch(table) {
  connection?.stop();
  display?.stop();
  [latest, display, finishedAt] = [undefined, undefined, 0];
  history.replaceState(history.state, "", `/t/${table}/screen/`);
  connection = new Connection(`/ws/tables/${table}/screen/`, receive, () => setConnected(false));
}

/** @param {any} message */
function receive(message) {
  if (message.type === "table") {
    show(message);
  } else if (message.type === "announcement") {
    import("../table/announcement.js").then(({ show }) => show(message.messages));
  } else if (message.type === "pong") {
    if (latest && message.version > latest.version) connection.send({ type: "sync" });
  } else if (message.code === "gone") {
    end(CLOSED, _("A game between friends is forgotten a day after its last move."));
  } else if (message.heading && !(message.code === "signed_out" && connected)) {
    // Logging in elsewhere renews the cookie, so `signed_out` is worth one fresh connection.
    end(message.heading, message.message);
  }
}

/** @param {ScreenMessage} message */
function show(message) {
  const changed = message.game !== latest?.game;
  latest = message;
  setConnected(true);
  if (message.status === "closed") return end(CLOSED, message.notice);
  keepAwake(true);
  if (changed) load(message.game);
  else display?.show(message);
  follow(message);
}

/** @param {string} key */
async function load(key) {
  display = undefined;
  // A browser does not try again for a module that it failed to fetch.
  const game = await loadGame(key).catch(() => location.reload());
  if (!game || key !== latest?.game) return;
  display = new Display(game);
  display.show(latest);
}

/** @param {ScreenMessage} message */
function follow({ result, next_table: next, next_started: started }) {
  if (result) finishedAt ||= Date.now();
  clearTimeout(following);
  const wait = started ? 0 : finishedAt + RESULT_STAYS - Date.now();
  if (next) following = setTimeout(() => watch(next), wait);
}

/** @param {boolean} now */
function setConnected(now) {
  // If it still stands, it is sent again.
  if (now && !connected) document.getElementById("announcement")?.remove();
  connected = now;
  byId("connection").textContent = now ? "" : _("Reconnecting…");
}

/**
 * @param {string} heading
 * @param {string} text
 */
function end(heading, text) {
  connection.stop();
  display?.stop();
  clearTimeout(following);
  keepAwake(false);
  latest = undefined;
  showEnded(heading, text);
}
