/** The table page: passes each message from the socket to the parts that draw it. */

import { keepDeal } from "../fair/kept.js";
import { tell, toast } from "../lib/dialogs.js";
import { byId, fill, h, pageData } from "../lib/dom.js";
import { Chat } from "./chat.js";
import { Connection } from "./connection.js";
import { GameRoom } from "./game-room.js";
import { Hint } from "./hint.js";
import { bindInvite } from "./invite.js";
import { LessonOffer } from "./lesson-doors.js";
import { Menu } from "./menu.js";
import { Teacher } from "./teacher.js";
import { WaitingRoom } from "./waiting-room.js";

/** @import { GameModule, TableMessage } from "./types.js" */

/** @type {Record<string, string>} */
const ENDINGS = {
  blocked: "Not this table",
  expired: "This table has closed",
  suspended: "Account suspended",
  too_many: "Too much at once",
  gone: "This table has closed",
  locked: "This table is locked",
  removed: "You were removed",
  signed_out: "You are logged out",
};

/** @type {import("../lib/api.js").TableAddress} */
const address = pageData("table");
const gameKey = byId("room").dataset.game ?? "";
/** @type {GameModule} */
const game = await import(`../games/${gameKey}/table.js`);

/** @type {TableMessage | null} */
let latest = null;
let connected = false;

const connection = new Connection(address.socket, receive, () => setConnected(false));
const waitingRoom = new WaitingRoom(connection.send);
const gameRoom = new GameRoom(game, address, connection.send);
const chat = new Chat(gameRoom.log, connection.send);
const menu = new Menu(address, connection.send);
bindInvite(address);
const teacher = document.getElementById("teacher") && new Teacher(address, gameKey);
const lessonOffer = document.getElementById("lesson-offer") && new LessonOffer(address, gameKey);
const hint = document.getElementById("hint") && new Hint(address);

/** @param {any} message */
function receive(message) {
  if (menu.leaving) return;
  switch (message.type) {
    case "table":
      return showTable(message);
    case "log":
      return gameRoom.catchUp(message.steps);
    case "chat":
      return chat.hear(message);
    case "notice":
      return tell("From the staff", message.message);
    case "pong":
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
  if (
    message.status === "closed" &&
    message.mode === "ranked" &&
    !message.view &&
    !message.notice
  ) {
    // The others never came.
    connection.stop();
    location.replace(`/ranked/${message.game}/`);
    return;
  }
  if (message.status === "closed") {
    const forgotten = "A game between friends is forgotten a day after its last move.";
    const why = message.mode === "friends" ? forgotten : "It was left before the deal.";
    end("gone", message.notice || why);
    return;
  }
  menu.show(message);
  waitingRoom.show(message);
  if (!message.view) return;
  keepDeal(address.id, message);
  lessonOffer?.show(message);
  hint?.show(message);
  gameRoom.show(message);
  teacher?.show(message, gameRoom.narrator.latest);
}

/** @param {{code: string, message: string}} error */
function refused({ code, message }) {
  // Logging in elsewhere renews the cookie, so one fresh connection is worth a try.
  if (code === "signed_out" && connected) return;
  if (code in ENDINGS) {
    end(code, message);
    return;
  }
  // After a stale move the new view speaks for itself.
  if (code === "stale") connection.send({ type: "sync" });
  else toast(message);
  chat.refused();
  if (latest) waitingRoom.show(latest);
  gameRoom.offerAgain();
}

/** @param {boolean} now */
function setConnected(now) {
  if (connected === now) return;
  connected = now;
  const light = byId("connection");
  light.dataset.state = now ? "open" : "connecting";
  fill(light, h("span", {}, now ? "Connected" : "Reconnecting…"));
  if (!now) gameRoom.holdControls();
}

/**
 * @param {string} code
 * @param {string} text
 */
function end(code, text) {
  connection.stop();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  for (const id of ["waiting", "gathering", "room", "connection", "open-log"])
    byId(id).hidden = true;
  fill(byId("headline"));
  const logIn = `/accounts/login/?next=${encodeURIComponent(address.url)}`;
  fill(
    byId("ended"),
    h("h2", {}, ENDINGS[code]),
    h("p", { class: "muted" }, text),
    code === "signed_out" && h("a", { class: "button", href: logIn }, "Log in"),
    h(
      "a",
      { class: "button primary", href: "/" },
      code === "suspended" ? "Appeal" : "Back to the games",
    ),
  );
  byId("ended").hidden = false;
  byId("ended").focus();
}
