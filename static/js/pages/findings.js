/** The decisions that the coach picked out. */

import { withCards, written } from "../cards/words.js";
import { whyButton } from "../coach/why.js";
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
 * @property {import("../coach/reasons.js").Insight} [insight]
 */

const GRADES = { blunder: "Blunder", mistake: "Mistake", close: "Close call" };

/**
 * @param {Finding} finding
 * @param {{unit: string, handWord: string, replayUrl: string, retryUrl: string | null}} game
 */
export function findingCard(finding, { unit, handWord, replayUrl, retryUrl }) {
  const { turn, hand_no: handNo, hand, grade, loss, made, better, insight } = finding;
  const close = grade === "close";
  const rounded = loss.toLocaleString("en-GB", { maximumSignificantDigits: 2 });
  // The unit is a plural, which "1.0" can take.
  const cost = rounded === "1" ? "1.0" : rounded;
  const title = `${upperFirst(handWord)} ${handNo}`;
  const chosen = `You chose: ${made.label}`;
  const advised = `${close ? "A shade better" : "Better"}: ${better.label}`;
  const where = () => h("span", { class: "unseen" }, ` in ${handWord} ${handNo}`);
  /** @type {[string, string][]} */
  const figures = [
    [chosen, made.reason],
    [advised, better.reason],
  ];
  return h(
    "li",
    { class: "finding", "data-grade": grade },
    h(
      "h3",
      {},
      h("span", { class: "tag" }, GRADES[grade]),
      ` ${title} `,
      h("span", {}, ...withCards(written(hand))),
    ),
    // With an insight the plain sentence is shown, and the figures are folded away.
    option(chosen, insight ? "" : made.reason),
    option(advised, insight?.tip ?? better.reason),
    h(
      "div",
      { class: "finding-end" },
      h("p", { class: "help" }, close ? "Too close to be sure." : `It cost about ${cost} ${unit}.`),
      insight && whyButton({ title, figures, insight }, where()),
      h("a", { class: "button", href: `${replayUrl}#turn-${turn}` }, "See it", where()),
      retryUrl &&
        !close &&
        h("a", { class: "button", href: `${retryUrl}${turn}/` }, "Try again", where()),
    ),
  );
}

/**
 * @param {string} heading
 * @param {string} text
 */
const option = (heading, text) =>
  h("p", {}, h("strong", {}, ...withCards(heading)), ...withCards(text));
