/** What a game earned, for the results. */

import { h } from "../../lib/dom.js";
import { _, figure, n_, percentage } from "../../lib/words.js";

const HOUSE_RULES = _("With house rules, wins and hands earn no achievements.");

/** @param {import("../types.js").Reward} reward */
export function rewardLines({ coins, capped, rating }) {
  const cap = capped ? _("That is all for today, except from ranked games between people") : "";
  return [
    rating && ratingLine(rating),
    (coins > 0 || capped) && line(_("Coins"), cap, amount("coins", coins)),
  ];
}

/** @param {import("../types.js").Reward} reward */
export const honourLines = ({ honours, house_rules: houseRules }) => [
  ...honours.map(({ name, goal, gems }) => line(name, goal, amount("gems", gems))),
  houseRules && h("p", { class: "help" }, HOUSE_RULES),
];

/** @param {NonNullable<import("../types.js").Reward["rating"]>} rating */
function ratingLine({ before, after, tier, held, weight, to_place: toPlace }) {
  const change = `${after < before ? "−" : "+"}${Math.abs(after - before)}`;
  const repeat =
    weight < 1
      ? _("You have met lately, so it counted {share}", { share: percentage(weight) })
      : "";
  const ceiling = _("To go higher, beat established players");
  const placing = toPlace
    ? n_("{count} more game to get a tier", "{count} more games to get a tier", toPlace)
    : "";
  const detail = held ? ceiling : repeat || placing;
  return line(
    _("Rating {rating} · {tier}", { rating: String(after), tier }),
    detail,
    h("strong", { class: after < before ? "fell" : "rose" }, change),
  );
}

/**
 * @param {"coins" | "gems"} unit
 * @param {number} gain
 */
const amount = (unit, gain) =>
  h(
    "strong",
    { class: unit },
    `+${figure(gain)}`,
    h(
      "span",
      { class: "unseen" },
      " ",
      unit === "coins" ? n_("coin", "coins", gain) : n_("gem", "gems", gain),
    ),
  );

/**
 * @param {string} name
 * @param {string} detail
 * @param {HTMLElement} gain
 */
const line = (name, detail, gain) =>
  h("div", {}, h("span", {}, name, detail && h("small", {}, detail)), gain);
