/** Moves the table aside for the results, so that they never cover the hand that decided them. */

import { all, byId } from "../../lib/dom.js";

const MARGIN = 6;
/** With less, as on a page that is zoomed in, the table stays where it is. */
const LEAST_ROOM = 150;
/** A game's sheet is drawn no smaller than this for the sake of the seats behind it. */
const LEAST_SHEET = 0.75;
const TABLE = ".sheet-page, .scene :is(playing-card, .plate, .portrait, .seat-deed)";

/** @param {HTMLDialogElement} dialog It stands along the bottom, or down the right. */
export function keepHandInSight(dialog) {
  const [stage] = all(".stage");
  dialog.classList.add("beside");
  const move = () => {
    if (dialog.open) fit(stage, roomBeside(dialog));
    else stage.style.transform = "";
  };
  const watcher = new ResizeObserver(move);
  for (const each of [dialog, stage]) watcher.observe(each);
  // Cards that are still on their way are measured again once they have landed.
  const moving = stage
    .getAnimations({ subtree: true })
    .filter((each) => each.effect?.getTiming().iterations === 1);
  Promise.allSettled(moving.map((each) => each.finished)).then(move);
}

/** @param {HTMLDialogElement} dialog */
function roomBeside({ offsetLeft, offsetTop, offsetWidth }) {
  const [bar] = all(".bar");
  const { top, bottom, left } = bar.getBoundingClientRect();
  const from = getComputedStyle(bar).opacity === "0" ? top : bottom;
  const atSide = offsetLeft > offsetWidth / 2;
  const [right, foot] = atSide ? [offsetLeft, innerHeight] : [innerWidth, offsetTop];
  return new DOMRect(
    left + MARGIN,
    from + MARGIN,
    right - left - 2 * MARGIN,
    foot - from - 2 * MARGIN,
  );
}

/**
 * @param {HTMLElement} stage
 * @param {DOMRect} room
 */
function fit(stage, room) {
  if (room.height < LEAST_ROOM) return;
  /** @param {DOMRect} box */
  const scaleFor = (box) => Math.min(1, room.width / box.width, room.height / box.height);
  const [table, sheet] = [boxRound(all(TABLE), stage), all(".sheet-page")];
  const hand = sheet.length && scaleFor(table) < LEAST_SHEET ? boxRound(sheet, stage) : table;
  const origin = byId("room").getBoundingClientRect();
  const scale = scaleFor(hand);
  const x = room.x + room.width / 2 - origin.x - scale * (hand.x + hand.width / 2);
  const y = room.y + room.height / 2 - origin.y - scale * (hand.y + hand.height / 2);
  stage.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
}

/**
 * As they lie on the unmoved stage.
 * @param {Element[]} parts
 * @param {HTMLElement} stage
 */
function boxRound(parts, stage) {
  const boxes = parts.map((each) => each.getBoundingClientRect()).filter(({ width }) => width);
  const now = stage.getBoundingClientRect();
  const scale = now.width / stage.offsetWidth;
  const left = Math.min(...boxes.map((box) => box.left));
  const top = Math.min(...boxes.map((box) => box.top));
  return new DOMRect(
    (left - now.left) / scale,
    (top - now.top) / scale,
    (Math.max(...boxes.map((box) => box.right)) - left) / scale,
    (Math.max(...boxes.map((box) => box.bottom)) - top) / scale,
  );
}
