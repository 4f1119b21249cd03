/** What a game earned, for the results. */

import { h } from "../lib/dom.js";
import { count, figure } from "../lib/words.js";

const HOUSE_RULES = "With house rules, wins and hands earn no achievements.";

/** @param {import("./types.js").Reward} reward */
export function rewardLines({ coins, capped, honours, rating, house_rules: houseRules }) {
  const cap = capped ? "That is all for today, except from ranked games between people" : "";
  return [
    rating && ratingLine(rating),
    (coins > 0 || capped) && line("Coins", cap, amount("coins", coins)),
    ...honours.map(({ name, goal, gems }) => line(name, goal, amount("gems", gems))),
    houseRules && h("p", { class: "help" }, HOUSE_RULES),
  ];
}

/** @param {NonNullable<import("./types.js").Reward["rating"]>} rating */
function ratingLine({ before, after, tier, held, weight, to_place: toPlace }) {
  const change = `${after < before ? "−" : "+"}${Math.abs(after - before)}`;
  const repeat =
    weight < 1 ? `You have met lately, so it counted ${Math.round(100 * weight)}%` : "";
  const ceiling = "To go higher, beat established players";
  const placing = toPlace ? `${count(toPlace, "more game")} to get a tier` : "";
  const detail = held ? ceiling : repeat || placing;
  return line(`Rating ${after} · ${tier}`, detail, h("strong", {}, change));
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
    h("span", { class: "unseen" }, ` ${gain === 1 ? unit.slice(0, -1) : unit}`),
  );

/**
 * @param {string} name
 * @param {string} detail
 * @param {HTMLElement} gain
 */
const line = (name, detail, gain) =>
  h("div", {}, h("span", {}, name, detail && h("small", {}, detail)), gain);
