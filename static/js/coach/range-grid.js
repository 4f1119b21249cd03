/** A hold'em range: the 169 starting hands, each as bright as it is likely. */

import { RANK_NAMES } from "../cards/names.js";
import { h } from "../lib/dom.js";

const RANKS = "AKQJT98765432";
const STEPS = "01234";
const RULED_OUT = "-";
/** More than these are a burden to listen to. */
const MOST_NAMED = 5;

/** @param {string[]} range */
export function rangeGrid(range) {
  const hands = range.flatMap((steps, row) =>
    [...steps].map((step, column) => ({
      step,
      high: RANKS[Math.min(row, column)],
      low: RANKS[Math.max(row, column)],
      suited: column > row,
    })),
  );
  const cells = hands.map((hand) =>
    h(
      "span",
      { "data-step": hand.step, "data-pair": hand.high === hand.low, title: named(hand) },
      hand.high + hand.low,
      hand.suited && h("small", {}, "s"),
    ),
  );
  const label = `A chart of starting hands. ${likeliest(hands)}`;
  return h("div", { class: "range-grid", role: "img", "aria-label": label }, ...cells);
}

/** @param {string[]} range */
export function rangeLegend(range) {
  /** @param {string} step */
  const swatch = (step) => h("i", { "data-step": step });
  return h(
    "div",
    { class: "range-legend", "aria-hidden": "true" },
    h(
      "p",
      {},
      h("span", {}, "Unlikely ", ...[...STEPS].map(swatch), " Likely"),
      range.join("").includes(RULED_OUT) && h("span", {}, swatch(RULED_OUT), " Impossible"),
    ),
    h("p", {}, "Above the diagonal: same suit. T is ten."),
  );
}

/** @typedef {{step: string, high: string, low: string, suited: boolean}} Hand */

/** @param {Hand} hand */
function named({ high, low, suited }) {
  if (high === low) return `a pair of ${RANK_NAMES[high]}${high === "6" ? "es" : "s"}`;
  return `${RANK_NAMES[high]}-${RANK_NAMES[low]} of ${suited ? "one suit" : "two suits"}`;
}

/** @param {Hand[]} hands */
function likeliest(hands) {
  const top = hands.filter(({ step }) => step === STEPS.at(-1));
  const names = new Intl.ListFormat("en-GB").format(top.slice(0, MOST_NAMED).map(named));
  if (top.length === hands.length) return "All are about as likely.";
  if (top.length <= MOST_NAMED) return `Likeliest: ${names}.`;
  return `The likeliest ${top.length} of the ${hands.length} include ${names}.`;
}
