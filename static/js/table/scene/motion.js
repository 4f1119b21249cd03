/**
 * The table is always drawn in its final state first; motion only shows how things got there.
 * So input never waits, and catching up is just finishing whatever still moves.
 */

import { byId } from "../../lib/dom.js";
import { setting } from "../../settings/settings.js";

const TRAVEL = 320;
const FLIP = 260;
const EASING = "cubic-bezier(0.2, 0.7, 0.3, 1)";

/** @type {Set<Animation>} */
const running = new Set();

/** @typedef {Element | DOMRect} Place */

export function settle() {
  for (const animation of running) animation.finish();
}

/**
 * @param {Element} element
 * @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions} timing
 * @param {() => void} [after]
 */
export function animate(element, frames, timing, after) {
  if (setting("reduceMotion") || document.hidden) {
    after?.();
    return;
  }
  const animation = element.animate(frames, { easing: EASING, fill: "backwards", ...timing });
  running.add(animation);
  animation.onfinish = animation.oncancel = () => {
    running.delete(animation);
    after?.();
  };
}

/**
 * Brings an element to where it already is.
 * @param {Element} element
 * @param {Place} from
 * @param {number} [delay]
 */
export function arrive(element, from, delay = 0) {
  deal([[element, delay]], from);
}

/**
 * Brings many from one place. All are measured before any moves, which lays the page out once.
 * @param {[element: Element, delay: number][]} arrivals
 * @param {Place} from
 */
export function deal(arrivals, from) {
  const starts = arrivals.map(([element]) => ({ transform: shift(element, from), opacity: 0 }));
  for (const [index, [element, delay]] of arrivals.entries()) {
    const frames = [starts[index], { opacity: 1, offset: 0.2 }, { transform: "none", opacity: 1 }];
    animate(element, frames, { duration: TRAVEL, delay });
  }
}

/**
 * @param {Element} card
 * @param {number} [delay]
 */
export function flip(card, delay = 0) {
  const frames = [{ transform: "rotateY(90deg)" }, { transform: "none" }];
  animate(card, frames, { duration: FLIP, delay });
}

/**
 * Puts a copy of something that is about to go in its place, and slides that away.
 * @param {HTMLElement} element
 * @param {Place} to
 * @param {number} [delay]
 */
export function depart(element, to, delay = 0) {
  const ghost = /** @type {HTMLElement} */ (element.cloneNode(true));
  ghost.style.fontSize = getComputedStyle(element).fontSize;
  ghost.style.setProperty("--card", `${element.offsetWidth}px`);
  travel(ghost, element, to, delay);
}

/**
 * Slides a new element from one place to another, where it fades.
 * @param {HTMLElement} ghost
 * @param {Place} from
 * @param {Place} to
 * @param {number} [delay]
 */
export function travel(ghost, from, to, delay = 0) {
  ghost.classList.add("ghost");
  ghost.ariaHidden = "true";
  ghost.style.inset = "0 auto auto 0";
  byId("scene").append(ghost);
  const frames = [
    { transform: shift(ghost, from) },
    { opacity: 1, offset: 0.85 },
    { transform: shift(ghost, to), opacity: 0 },
  ];
  animate(ghost, frames, { duration: TRAVEL, delay, fill: "both" }, () => ghost.remove());
}

/**
 * The transform that lays an element over a place, centre on centre.
 * @param {Element} element
 * @param {Place} place
 */
function shift(element, place) {
  const own = element.getBoundingClientRect();
  const other = place instanceof Element ? place.getBoundingClientRect() : place;
  const x = other.x + other.width / 2 - (own.x + own.width / 2);
  const y = other.y + other.height / 2 - (own.y + own.height / 2);
  return `translate(${x}px, ${y}px)`;
}
