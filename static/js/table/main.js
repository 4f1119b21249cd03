/** The table page: passes each message from the socket to the parts that draw it. */

import { keepDeal } from "../fair/kept.js";
import { tell, toast } from "../lib/dialogs.js";
import { byId, fill, h, pageData } from "../lib/dom.js";
import { recall } from "../lib/storage.js";
import { _, p_ } from "../lib/words.js";
import { keepAwake } from "./awake.js";
import { Chat } from "./chat/chat.js";
import { Outbox } from "./chat/outbox.js";
import { showBuying } from "./chips/buying.js";
import { showLedger } from "./chips/ledger.js";
import { Connection } from "./connection.js";
import { GameRoom } from "./game-room.js";
import { Hint } from "./learning/hint.js";
import { LessonOffer } from "./learning/lesson-doors.js";
import { loadGame } from "./loading.js";
import { Menu } from "./menu/menu.js";
import { bindInvite } from "./people/invite.js";
import { Log } from "./telling/log.js";

/** @import { GameModule, TableMessage } from "./types.js" */

/** @type {Record<string, string>} By `end_reason`. Staff give their own reason. */
const CLOSINGS = {
  abandoned: _("It was left before the deal."),
  expired: _("Games are forgotten some time after their last move: after a day, among friends."),
};

/** @type {import("../lib/api.js").TableAddress} */
const address = pageData("table");
let gameKey = byId("room").dataset.game ?? "";
// Most tables have no waiting room, teacher or tournament, and are spared their weight.
const [firstGame, forFriends, forLesson, forTournament] = await Promise.all([
  loadGame(gameKey),
  address.code ? import("./waiting/waiting-room.js") : null,
  document.getElementById("teacher") && import("./learning/teacher.js"),
  document.getElementById("standing") && import("../tournament/at-table.js"),
]);
/** @type {GameModule | undefined} Unset while the host's new choice of game is loading. */
let game = firstGame;
/** @type {GameRoom | undefined} From the deal on. */
let gameRoom;

/** @type {TableMessage | null} */
let latest = null;
let connected = false;

const connection = new Connection(address.socket, receive, () => setConnected(false));
const waitingRoom = forFriends && new forFriends.WaitingRoom(connection.send);
const log = new Log();
const outbox = new Outbox(connection.send);
const chat = new Chat(log, outbox);
const menu = new Menu(address, connection.send);
bindInvite(address);
const teacher = forLesson && new forLesson.Teacher(address, gameKey);
const lessonOffer = document.getElementById("lesson-offer") && new LessonOffer(address, gameKey);
const hint =
  document.getElementById("hint") && new Hint(address, () => gameRoom?.lastHand.dismiss());
if (hint && recall("queuing")) import("../ranked/at-practice.js");

/** @param {any} message */
function receive(message) {
  if (menu.leaving) return;
  switch (message.type) {
    case "table":
      return showTable(message);
    case "log":
      return gameRoom?.catchUp(message.steps);
    case "members":
      return menu.showEveryone(message.members);
    case "chat":
      return chat.hear(message);
    case "notice":
      return tell(p_("from the staff", "Notice"), message.message);
    case "announcement":
      return import("./announcement.js").then(({ show }) => show(message.messages));
    case "pong":
      outbox.sendAgain();
      return latest && message.version > latest.version && connection.send({ type: "sync" });
    case "error":
      return refused(message);
  }
}

/** @param {TableMessage} message */
function showTable(message) {
  // A new connection's first view stands whatever its version: a backup may have been restored.
  const outdated = connected && latest && message.version <= latest.version;
  chat.show(outdated && latest ? { ...latest, chat: message.chat } : message);
  if (outdated) return;
  latest = message;
  setConnected(true);
  keepAwake(message.status === "waiting" || message.status === "playing");
  if (message.moved_to) {
    goInstead(`/t/${message.moved_to}/`);
  } else if (message.end_reason === "no_show") {
    goInstead(`/ranked/${message.game}/`);
  } else if (message.status === "closed") {
    end(_("This table has closed"), message.notice || CLOSINGS[message.end_reason ?? ""]);
  } else {
    if (message.game !== gameKey) changeGame(message.game);
    menu.show(message);
    byId("gathering").hidden = message.status !== "waiting" || message.host !== null;
    waitingRoom?.show(message);
    showGame(message);
  }
}

/** @param {string} url It replaces this page, or Back would only lead there again. */
function goInstead(url) {
  connection.stop();
  location.replace(url);
}

/** @param {TableMessage} message */
function showGame(message) {
  if (!message.view || !game) return;
  gameRoom ??= new GameRoom(game, address, connection.send, log, forTournament);
  keepDeal(address.id, message);
  lessonOffer?.show(message);
  hint?.show(message);
  showLedger(message);
  showBuying(message);
  gameRoom.show(message);
  forTournament?.show(message, address.id);
  teacher?.show(message, gameRoom.narrator.latest);
}

/** @param {string} key */
async function changeGame(key) {
  [gameKey, game] = [key, undefined];
  fill(byId("rules-text"));
  // A browser does not try again for a module that it failed to fetch.
  const loaded = await loadGame(key).catch(() => location.reload());
  if (key !== gameKey || !loaded) return;
  game = loaded;
  if (latest) showGame(latest);
}

/** @param {{code: string, message: string, heading?: string, key?: string}} error */
function refused({ code, message, heading, key }) {
  // Logging in elsewhere renews the cookie, so one fresh connection is worth a try.
  if (code === "signed_out" && connected) return;
  if (heading) {
    end(heading, message, code);
    return;
  }
  // After a stale move the new view speaks for itself.
  if (code === "stale") connection.send({ type: "sync" });
  else if (!waitingRoom?.options.refused(code, message)) toast(message);
  if (key) chat.refused(key);
  if (!latest) return;
  menu.show(latest);
  waitingRoom?.show(latest);
  gameRoom?.offerAgain();
}

/** @param {boolean} now */
function setConnected(now) {
  if (connected === now) return;
  connected = now;
  const light = byId("connection");
  light.dataset.state = now ? "open" : "connecting";
  fill(light, h("span", {}, now ? _("Connected") : _("Reconnecting…")));
  if (!now) gameRoom?.holdControls();
  // If it still stands, it is sent again.
  else document.getElementById("announcement")?.remove();
}

/**
 * @param {string} heading
 * @param {string} text
 * @param {string} [code] Of the error that ended it.
 */
function end(heading, text, code) {
  keepAwake(false);
  connection.stop();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  for (const id of ["waiting", "gathering", "room", "connection", "open-log", "open-ledger"])
    byId(id).hidden = true;
  fill(byId("headline"));
  const logIn = `/accounts/login/?next=${encodeURIComponent(address.url)}`;
  fill(
    byId("ended"),
    h("h2", {}, heading),
    h("p", { class: "muted" }, text),
    code === "signed_out" && h("a", { class: "button", href: logIn }, _("Log in")),
    h(
      "a",
      { class: "button primary", href: "/" },
      code === "suspended" ? p_("button", "Appeal") : _("Back to the games"),
    ),
  );
  byId("ended").hidden = false;
  byId("ended").focus();
}
