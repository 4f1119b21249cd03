/** A hold'em range: the 169 starting hands, each as bright as it is likely. */

import { RANK_NAMES, RANK_PLURALS } from "../cards/names.js";
import { h } from "../lib/dom.js";
import { _, listOf } from "../lib/words.js";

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
  const label = `${_("A chart of starting hands.")} ${likeliest(hands)}`;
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
      h("span", {}, `${_("Unlikely")} `, ...[...STEPS].map(swatch), ` ${_("Likely")}`),
      range.join("").includes(RULED_OUT) && h("span", {}, swatch(RULED_OUT), ` ${_("Impossible")}`),
    ),
    h("p", {}, _("Above the diagonal: same suit. T is ten.")),
  );
}

/** @typedef {{step: string, high: string, low: string, suited: boolean}} Hand */

/** @param {Hand} hand */
function named({ high, low, suited }) {
  if (high === low) return _("a pair of {ranks}", { ranks: RANK_PLURALS[high] });
  const ranks = { high: RANK_NAMES[high], low: RANK_NAMES[low] };
  return suited ? _("{high}-{low} of one suit", ranks) : _("{high}-{low} of two suits", ranks);
}

/** @param {Hand[]} hands */
function likeliest(hands) {
  const top = hands.filter(({ step }) => step === STEPS.at(-1));
  const names = listOf(top.slice(0, MOST_NAMED).map(named));
  if (top.length === hands.length) return _("All are about as likely.");
  if (top.length <= MOST_NAMED) return _("Likeliest: {hands}.", { hands: names });
  const parts = { count: top.length, total: hands.length, hands: names };
  return _("The likeliest {count} of the {total} include {hands}.", parts);
}
