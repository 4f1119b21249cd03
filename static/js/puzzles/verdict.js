/** An answered puzzle in words: the reason, and what each option was worth. */

import { withCards } from "../cards/words.js";
import { h, icon } from "../lib/dom.js";
import { _, locale } from "../lib/words.js";

/** @import { Action } from "../table/types.js" */
/** @import { Option, Verdict } from "./types.js" */

/** Beside the table. Why? has them all. */
const MOST_SHOWN = 4;

/** @param {Verdict} verdict */
const reasonOf = ({ options, insight }) => insight?.tip ?? options[0].reason;

/** @param {Verdict} verdict */
export const told = (verdict) =>
  `${_("Best: {move}.", { move: verdict.options[0].label })} ${reasonOf(verdict)}`;

/**
 * @param {Verdict} verdict
 * @param {Action} action
 */
export function explanation(verdict, action) {
  const { options, made } = verdict;
  const worth = valuer(options);
  /** @param {Option} option */
  const row = (option) =>
    h(
      "li",
      { class: option.right ? "right" : "wrong", "aria-current": option === options[made] },
      icon(option.right ? "check" : "close"),
      h("span", { class: "unseen" }, option.right ? _("Right:") : _("Wrong:")),
      h("span", {}, ...withCards(option.label)),
      option === options[made] && h("span", { class: "tag" }, _("You")),
      h("b", {}, worth(option)),
    );
  const { amount } = options[made].action;
  const sizes = { chosen: Number(action.amount), judged: Number(amount) };
  return [
    h("p", {}, h("strong", {}, ...withCards(options[0].label)), ...withCards(reasonOf(verdict))),
    h("ul", { class: "option-values", "aria-label": verdict.values }, ...shown(verdict).map(row)),
    amount !== action.amount &&
      h(
        "p",
        {},
        _("Your {chosen} is judged as {judged}, the nearest size that was searched.", sizes),
      ),
  ];
}

/**
 * @param {Verdict} verdict
 * @returns {import("../coach/reasons.js").Reasons}
 */
export function reasonsFor({ options, values, insight }) {
  const worth = valuer(options);
  /** @type {[string, string][]} */
  const each = options.map((option, at) => [
    `${option.label}: ${worth(option)}`,
    // The same odds speak for a call and for a fold.
    option.reason === options[at - 1]?.reason ? "" : option.reason,
  ]);
  return {
    title: _("Each option"),
    figures: [[_("What the figures count"), values], ...each],
    insight,
  };
}

/** @param {Verdict} verdict The best, theirs, the best of each other kind, and then by value. */
function shown({ options, made }) {
  const kinds = options.map(({ action }) => action.kind);
  const firsts = options.filter(({ action }, at) => kinds.indexOf(action.kind) === at);
  const picked = [...new Set([options[0], options[made], ...firsts, ...options])];
  return options.filter((option) => picked.indexOf(option) < MOST_SHOWN);
}

/** @param {Option[]} options All get the same number of digits, enough to tell them apart. */
function valuer(options) {
  const spread = options[0].value - Math.min(...options.map(({ value }) => value));
  const digits = spread < 2 ? 2 : spread < 15 ? 1 : 0;
  const format = new Intl.NumberFormat(locale, {
    signDisplay: "exceptZero",
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
  return (/** @type {Option} */ { value }) => format.format(value).replace("-", "−");
}
