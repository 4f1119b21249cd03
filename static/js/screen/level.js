/** The level, large enough for a sofa. */

import { byId, fill, h, redraw } from "../lib/dom.js";
import { clockText } from "../lib/words.js";
import { LevelClock } from "../table/level-clock.js";

/** @import { LevelBoard, TableMessage } from "../table/types.js" */

const LAST_MINUTE = 60;

const face = h("p", { class: "level-clock", role: "timer" });
const clock = new LevelClock(drawClock);

/**
 * @param {LevelBoard | undefined} board
 * @param {TableMessage["level_clock"]} countdown
 */
export function showLevel(board, countdown) {
  clock.set(countdown);
  face.classList.toggle("stopped", countdown?.running === false);
  drawClock();
  redraw(byId("level"), board ?? null, () => {
    if (!board) return [];
    const { name, stakes, notes } = board;
    return [
      h("h2", {}, name),
      face,
      h("p", { class: "level-stakes" }, stakes),
      ...notes.map((note) => h("p", { class: "level-note" }, note)),
    ];
  });
}

function drawClock() {
  const { seconds } = clock;
  fill(face, seconds !== null && clockText(seconds));
  face.classList.toggle("ending", seconds !== null && seconds < LAST_MINUTE);
}
