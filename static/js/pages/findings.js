/** The decisions that the coach picked out. */

import { withCards, written } from "../cards/words.js";
import { h } from "../lib/dom.js";
import { upperFirst } from "../lib/words.js";

/** @typedef {{label: string, reason: string}} Option */

/**
 * @typedef {object} Finding
 * @property {number} turn
 * @property {number} hand_no
 * @property {string[]} hand
 * @property {"blunder" | "mistake" | "close"} grade
 * @property {number} loss
 * @property {Option} made
 * @property {Option} better
 */

const GRADES = { blunder: "Blunder", mistake: "Mistake", close: "Close call" };

/**
 * @param {Finding} finding
 * @param {{unit: string, handWord: string, replayUrl: string}} game
 */
export function findingCard(finding, { unit, handWord, replayUrl }) {
  const { turn, hand_no: handNo, hand, grade, loss, made, better } = finding;
  const close = grade === "close";
  const rounded = loss.toLocaleString("en-GB", { maximumSignificantDigits: 2 });
  // The unit is a plural, which "1.0" can take.
  const cost = rounded === "1" ? "1.0" : rounded;
  return h(
    "li",
    { class: "finding", "data-grade": grade },
    h(
      "h3",
      {},
      h("span", { class: "tag" }, GRADES[grade]),
      ` ${upperFirst(handWord)} ${handNo} `,
      h("span", {}, ...withCards(written(hand))),
    ),
    option("You chose", made),
    option(close ? "A shade better" : "Better", better),
    h(
      "div",
      { class: "finding-end" },
      h("p", { class: "help" }, close ? "Too close to be sure." : `It cost about ${cost} ${unit}.`),
      h(
        "a",
        { class: "button", href: `${replayUrl}#turn-${turn}` },
        "See it",
        h("span", { class: "unseen" }, ` in ${handWord} ${handNo}`),
      ),
    ),
  );
}

/**
 * @param {string} lead
 * @param {Option} option
 */
const option = (lead, { label, reason }) =>
  h("p", {}, h("strong", {}, `${lead}: `, ...withCards(label)), ...withCards(reason));
