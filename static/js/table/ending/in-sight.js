/** Moves the table aside for the results, so that they never cover the hand that decided them. */

import { all, byId } from "../../lib/dom.js";

const MARGIN = 6;
/** With less, as on a page that is zoomed in, the table stays where it is. */
const LEAST_ROOM = 150;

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
  const hand = handOn(stage);
  const origin = byId("room").getBoundingClientRect();
  const scale = Math.min(1, room.width / hand.width, room.height / hand.height);
  const x = room.x + room.width / 2 - origin.x - scale * (hand.x + hand.width / 2);
  const y = room.y + room.height / 2 - origin.y - scale * (hand.y + hand.height / 2);
  stage.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
}

/**
 * A game's sheet, or else the cards and who holds them, as they lie on the unmoved stage.
 * @param {HTMLElement} stage
 */
function handOn(stage) {
  const sheet = all(".sheet-page");
  const parts = sheet.length
    ? sheet
    : all(".scene :is(playing-card, .plate, .portrait, .seat-deed)");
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
