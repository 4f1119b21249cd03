/** One position on the real table: it takes an answer, and shows what that was worth. */

import { spoken } from "../cards/words.js";
import { openReasons } from "../coach/reasons.js";
import { announce } from "../lib/announce.js";
import { ask, toast } from "../lib/dialogs.js";
import { byId, fill, h } from "../lib/dom.js";
import { rescueFocus } from "../lib/focus.js";
import { addShortcut, dropShortcuts, listShortcuts } from "../lib/shortcuts.js";
import { _ } from "../lib/words.js";
import { setting } from "../settings/settings.js";
import { Dock } from "../table/dock/dock.js";
import { nameAt } from "../table/members.js";
import { setScene } from "../table/scene/scene.js";
import { describer } from "../table/telling/describe.js";
import { Log } from "../table/telling/log.js";
import { Narrator } from "../table/telling/narrator.js";
import { explanation, reasonsFor, told } from "./verdict.js";

/** @import { Button, Prompt } from "../table/dock/prompts.js" */
/** @import { Action, GameModule, GameTable, Room, TableMessage } from "../table/types.js" */
/** @import { Position, Remembered, Verdict } from "./types.js" */

/**
 * @typedef {object} Question
 * @property {Position} position
 * @property {string} about Such as its theme.
 * @property {(action: Action) => Promise<{verdict: Verdict, note: string, next: Button}>} answer
 */

const gameKey = byId("room").dataset.game;
/** @type {[GameModule, {remembered: Remembered}]} */
const [game, { remembered }] = await Promise.all([
  import(`../games/${gameKey}/table.js`),
  import(`../games/${gameKey}/memory.js`),
]);

/** @type {TableMessage} */
let message;
/** @type {GameTable} */
let table;
/** @type {Question | null} Null once it has been answered. */
let open = null;
/** @type {Prompt | null} */
let prompt = null;

/** @param {number} seat */
const who = (seat) => nameAt(message, seat);
const card = byId("puzzle");
const dock = new Dock();
const log = new Log();
log.describe = describer(game, () => message);
const narrator = new Narrator(game, log.describe, who);
addShortcut("table", "?", _("This list"), listShortcuts);

/**
 * Shows the question that is on its way. Meanwhile, nothing can be pressed.
 * @param {Promise<Question>} coming
 */
export async function pose(coming) {
  dock.hold();
  try {
    show(await coming);
  } catch (error) {
    if (message) dock.show(message, prompt);
    throw error;
  }
}

/** @param {Error} error */
export function fail(error) {
  if (message) return toast(error.message);
  fill(byId("failure"), error.message);
  byId("ended").hidden = false;
}

/** @param {Question} question */
function show(question) {
  const { steps } = question.position;
  [open, prompt] = [question, null];
  message = asMessage(question.position, (message?.turn ?? 0) + 1);
  byId("room").hidden = false;
  byId("ended").hidden = true;
  dropShortcuts("play");
  const scene = setScene(game, message, {
    controls: byId("controls"),
    play,
    shortcut: (keys, does, target) => addShortcut("play", keys, does, target),
    who,
  });
  table = scene.table;
  for (const seat of scene.seats) seat.show(message);
  table.draw(message);
  log.add(message.turn, []);
  log.restore([{ turn: message.turn, events: steps.flat() }]);
  const task = _("Find the best move");
  const heading = h("h2", {}, task, " ", h("small", {}, question.about));
  fill(card, heading, ...remembered(message.view, steps.flat(), who));
  card.removeAttribute("data-solved");
  announce(`${task}. ${question.about}.`);
  offer(sinceOwnMove(steps, message.seat));
  card.scrollTop = card.scrollHeight;
}

/** @param {TableMessage["events"]} events To be read out. */
function offer(events = []) {
  table.offer(message);
  dock.show(message, prompt);
  narrator.show({ ...message, events }, prompt);
  rescueFocus([dock.button, ...table.homes()], byId("dock"));
}

/** @type {Room["play"]} */
async function play(action, doubt) {
  const question = open;
  const unsure = doubt && (doubt.always || setting("confirmBigMoves"));
  if (unsure && !(await ask({ ...doubt, no: _("Go back") }))) return;
  if (!question || question !== open || dock.held) return;
  dock.hold();
  try {
    const { verdict, note, next } = await question.answer(action);
    if (question === open) reveal(verdict, action, note, next);
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
    if (question === open) offer();
  }
}

/**
 * @param {Verdict} verdict
 * @param {Action} action
 * @param {string} note
 * @param {Button} next
 */
function reveal(verdict, action, note, next) {
  const why = { label: _("Why?"), press: () => openReasons(reasonsFor(verdict)) };
  const title = verdict.solved ? _("That’s right") : _("Not the best move");
  [open, prompt] = [null, { title, details: [note], button: next, other: why }];
  message = { ...message, legal: [] };
  fill(card, ...explanation(verdict, action));
  card.dataset.solved = String(verdict.solved);
  card.scrollTop = 0;
  offer();
  announce(spoken(told(verdict)));
  dock.button.focus({ preventScroll: true });
}

/**
 * @param {Position["steps"]} steps
 * @param {number | null} seat
 */
const sinceOwnMove = (steps, seat) =>
  steps.slice(steps.findLastIndex((events) => events[0]?.seat === seat) + 1).flat();

/**
 * @param {Position} position
 * @param {number} turn A game starts its choice afresh when this changes.
 */
function asMessage(position, turn) {
  const idle = { can: [], events: [], former: [], ends_in: null, result: null };
  const whole = { ...position, ...idle, turn, actor: position.seat, status: "playing" };
  return /** @type {TableMessage} */ (/** @type {unknown} */ (whole));
}
