/** The replay page: which frame is showing, and the controls that move it. */

import { handTitle } from "../coach/words.js";
import { checkDeal } from "../fair/dialog.js";
import { call } from "../lib/api.js";
import { closeOnBackdrop, toast } from "../lib/dialogs.js";
import { byId, fill, h, icon } from "../lib/dom.js";
import { enable } from "../lib/focus.js";
import { addShortcut, listShortcuts } from "../lib/shortcuts.js";
import { _, p_ } from "../lib/words.js";
import { openLedger } from "../table/chips/ledger.js";
import { Screen } from "./screen.js";
import { Tape } from "./tape.js";

const STEP = 1100;
const BETWEEN_HANDS = 3500;

const { game: gameKey = "", table = "", handWord = "" } = byId("room").dataset;
const api = `/api/tables/${table}`;
const [game, recording] = await Promise.all([
  import(`../games/${gameKey}/table.js`),
  call("GET", `${api}/replay`).catch((error) => {
    fill(byId("failure"), error.message);
    byId("ended").hidden = false;
    throw error;
  }),
]).finally(() => byId("loading").remove());
const tape = new Tape(recording);
const screen = new Screen(game, tape);
const hands = byId("hands", HTMLSelectElement);
const playButton = byId("play");

let at = 0;
/** @type {number | undefined} */
let playing;

/** @param {number} to */
function show(to) {
  at = Math.min(Math.max(to, 0), tape.last);
  screen.show(at);
  hands.selectedIndex = tape.handAt(at);
  for (const id of ["hand-back", "step-back"]) enable(byId(id), at > 0);
  for (const id of ["hand-on", "step-on"]) enable(byId(id), at < tape.last);
}

/** @param {number} to */
function goTo(to) {
  setPlaying(false);
  if (to !== at && to >= 0 && to <= tape.last) show(to);
}

/** @param {boolean} on */
function setPlaying(on) {
  clearTimeout(playing);
  const pause = tape.frames[at].between_hands ? BETWEEN_HANDS : STEP;
  playing = on ? setTimeout(playOn, pause) : undefined;
  playButton.ariaLabel = on ? p_("a replay", "Pause") : p_("a replay", "Play");
  fill(playButton, icon(on ? "pause" : "play"));
}

function playOn() {
  show(at === tape.last ? 0 : at + 1);
  setPlaying(at < tape.last);
}

/** @type {[id: string, key: string, act: () => void][]} */
const controls = [
  ["play", "K", () => (playing ? setPlaying(false) : playOn())],
  ["step-back", "←", () => goTo(at - 1)],
  ["step-on", "→", () => goTo(at + 1)],
  ["hand-back", "[", () => goTo(tape.starts.findLast((start) => start < at) ?? 0)],
  ["hand-on", "]", () => goTo(tape.starts.find((start) => start > at) ?? tape.last)],
  ["check-deal", "C", check],
];
for (const [id, key, act] of controls) {
  byId(id).addEventListener("click", act);
  addShortcut("play", key, byId(id).ariaLabel ?? "", act);
}
addShortcut("table", "?", _("This list"), listShortcuts);

byId("open-ledger").addEventListener("click", () => {
  setPlaying(false);
  openLedger();
});
closeOnBackdrop(byId("ledger", HTMLDialogElement));

function check() {
  setPlaying(false);
  checkDeal({ table, game: gameKey, handNo: tape.handAt(at) + 1 }, screen.whoAt);
}

fill(hands, ...tape.starts.map((_start, index) => h("option", {}, handTitle(handWord, index + 1))));
hands.addEventListener("change", () => goTo(tape.starts[hands.selectedIndex]));

// The review links to a decision by its turn.
const asked = tape.frameAt(Number(location.hash.replace("#turn-", "")));
if (asked >= 0 && recording.seat !== null) {
  const review = await call("POST", `${api}/review`, {}).catch((error) => toast(error.message));
  screen.findings = review?.findings ?? [];
}
show(asked);
