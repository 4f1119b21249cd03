/** Lays a card's face out, 100 by 140, from the parts in templates/sprites/cards.svg. */

import { svg } from "../lib/dom.js";

const [LEFT, MIDDLE, RIGHT] = [37.5, 50, 62.5];
const TURNED = "rotate(180 50 70)";

/** @param {number[]} rows */
const columns = (...rows) =>
  rows.flatMap((y) => [
    [LEFT, y],
    [RIGHT, y],
  ]);

/** @param {number[]} rows */
const middle = (...rows) => rows.map((y) => [MIDDLE, y]);

/** @type {Record<string, number[][]>} */
const PIPS = {
  2: middle(32, 108),
  3: middle(32, 70, 108),
  4: columns(32, 108),
  5: [...columns(32, 108), ...middle(70)],
  6: columns(32, 70, 108),
  7: [...columns(32, 70, 108), ...middle(51)],
  8: [...columns(32, 70, 108), ...middle(51, 89)],
  9: [...columns(25, 55, 85, 115), ...middle(70)],
  T: [...columns(25, 55, 85, 115), ...middle(40, 100)],
};

/**
 * @param {import("./names.js").Card} card
 * @param {boolean} wild
 */
export function drawFace(card, wild) {
  const [rank, suit] = card;
  const corner = () => [index(rank, 7.5, 9, 0.82), shape(`suit-${suit}`, 15.5, 46, 18)];
  const full = svg(
    "g",
    { class: "full-face" },
    ...body(rank, suit),
    ...corner(),
    svg("g", { transform: TURNED }, ...corner()),
  );
  const small = svg(
    "g",
    { class: "small-face" },
    index(rank, rank === "T" ? 15 : 12, 13, 1.7),
    shape(`suit-${suit}`, 60, 102, 60),
  );
  if (wild) {
    full.append(shape("star", 85, 15, 24));
    small.append(shape("star", 77, 24, 38));
  }
  return svg("svg", { viewBox: "0 0 100 140", "aria-hidden": "true" }, full, small);
}

/**
 * @param {string} rank
 * @param {string} suit
 */
function body(rank, suit) {
  if (rank === "A") return [shape(`suit-${suit}`, 50, 70, 48)];
  if (rank in PIPS) {
    const size = PIPS[rank].length > 6 ? 18.5 : 22;
    return PIPS[rank].map(([x, y]) => shape(`suit-${suit}`, x, y, size, y > 70));
  }
  const href = `#court-${rank}`;
  return [svg("use", { href }), svg("use", { href, transform: TURNED })];
}

/**
 * @param {string} rank
 * @param {number} x
 * @param {number} y
 * @param {number} scale
 */
function index(rank, x, y, scale) {
  const transform = `translate(${x} ${y}) scale(${scale})`;
  return svg("use", { href: `#rank-${rank}`, class: "rank", transform });
}

/**
 * @param {string} part
 * @param {number} x Of its centre.
 * @param {number} y
 * @param {number} size
 * @param {boolean} [upsideDown]
 */
function shape(part, x, y, size, upsideDown = false) {
  const scale = (upsideDown ? -size : size) / 100;
  const transform = `translate(${x} ${y}) scale(${scale}) translate(-50 -50)`;
  return svg("use", { href: `#${part}`, class: part, transform });
}
