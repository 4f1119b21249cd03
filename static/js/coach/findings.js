/** The decisions that the coach picked out. */

import { withCards, written } from "../cards/words.js";
import { whyButton } from "../coach/why.js";
import { adviceOf, handTitle } from "../coach/words.js";
import { h } from "../lib/dom.js";
import { _, locale, p_ } from "../lib/words.js";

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

const GRADES = { blunder: _("Blunder"), mistake: _("Mistake"), close: _("Close call") };

/**
 * @param {Finding} finding
 * @param {{unit: string, handWord: string, replayUrl: string, retryUrl: string | null}} game
 */
export function findingCard(finding, { unit, handWord, replayUrl, retryUrl }) {
  const { turn, hand_no: number, hand, grade, loss, made, better, insight } = finding;
  const close = grade === "close";
  const rounded = Number(loss.toPrecision(2));
  // The unit is a plural, which "1.0" can take.
  const cost = rounded.toLocaleString(
    locale,
    rounded === 1 ? { minimumFractionDigits: 1 } : { maximumSignificantDigits: 2 },
  );
  const title = handTitle(handWord, number);
  const chosen = _("You chose: {move}", { move: made.label });
  const advised = adviceOf(finding);
  const where = () => h("span", { class: "unseen" }, ` (${title})`);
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
      h(
        "p",
        { class: "help" },
        close ? _("Too close to be sure.") : _("It cost about {cost} {unit}.", { cost, unit }),
      ),
      insight && whyButton({ title, figures, insight }, where()),
      h("a", { class: "button", href: `${replayUrl}#turn-${turn}` }, _("See it"), where()),
      retryUrl &&
        !close &&
        h(
          "a",
          { class: "button", href: `${retryUrl}${turn}/` },
          p_("a decision", "Try again"),
          where(),
        ),
    ),
  );
}

/**
 * @param {string} heading
 * @param {string} text
 */
const option = (heading, text) =>
  h("p", {}, h("strong", {}, ...withCards(heading)), ...withCards(text));
