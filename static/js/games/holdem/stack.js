/** Draws an amount as a stack of chips, which grows with its worth in big blinds. */

import { h, svg } from "../../lib/dom.js";

/** A casino's, from the highest. Past 25,000 the colours come round again. */
const VALUES = [25e6, 5e6, 1e6, 5e5, 1e5, 25_000, 5000, 1000, 500, 100, 25, 5, 1];
const COLOURS = ["#e9e2d2", "#d5332f", "#35a853", "#2b2a33", "#8b4fd0", "#eeb422", "#2f7fe0"];
/** Where each column stands, in the order in which they fill. A chip is 20 wide and 3 thick. */
const COLUMNS = [
  [0, 0],
  [-15, -5],
  [11, -8],
  [-4, -13],
];
const TALLEST = 5;

/**
 * The chips that stand for an amount, highest first. A greater amount never has fewer.
 * @param {number} amount
 * @param {number} bigBlind
 */
export function chipsFor(amount, bigBlind) {
  const grown = Math.round(3 + 2.6 * Math.log2(amount / bigBlind));
  const wanted = Math.min(Math.max(grown, 1), TALLEST * COLUMNS.length, amount);
  const chips = change(amount, VALUES);
  while (chips.length < wanted) {
    // Of those too high to make up the number, the lowest is changed for smaller ones.
    const at = chips.findLastIndex((value) => value > 1 && value * wanted > amount);
    const smaller = VALUES.filter((value) => value < chips[at]);
    chips.splice(at, 1, ...change(chips[at], smaller));
  }
  return chips.sort((one, other) => other - one).slice(0, wanted);
}

/**
 * @param {number} amount
 * @param {number[]} values
 * @returns {number[]}
 */
function change(amount, values) {
  const value = values.find((each) => each <= amount);
  return value ? [value, ...change(amount - value, values)] : [];
}

/** @param {number[]} chips Their values. */
export function stack(chips) {
  const columns = COLUMNS.slice(0, Math.ceil(chips.length / TALLEST)).map(([x, y], column) =>
    chips
      .slice(TALLEST * column, TALLEST * (column + 1))
      .reverse()
      .map((value, level) =>
        svg("use", {
          href: "#chip",
          // No hand stacks them quite true.
          x: x + (level % 2) * 0.8,
          y: y - 3 * level,
          fill: COLOURS[(VALUES.length - 1 - VALUES.indexOf(value)) % COLOURS.length],
        }),
      ),
  );
  // The box is that of a chip at the right-hand edge, and the rest spills out of it.
  const right = Math.max(...COLUMNS.slice(0, columns.length).map(([x]) => x));
  const frame = { class: "chip-stack", viewBox: `${right - 10} -10 20 20`, "aria-hidden": "true" };
  return svg("svg", frame, ...columns.reverse().flat());
}

/**
 * @param {number} amount
 * @param {number} bigBlind
 * @param {string} label
 */
export function labelledStack(amount, bigBlind, label) {
  const chips = chipsFor(amount, bigBlind);
  const columns = Math.ceil(chips.length / TALLEST);
  return h("div", { class: "chips", "data-columns": columns }, columns > 0 && stack(chips), label);
}
