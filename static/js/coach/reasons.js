/** What lies behind a piece of advice: its figures, the mix, and the rival's range. */

import { withCards, written } from "../cards/words.js";
import { openPanel } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { _, pieces } from "../lib/words.js";
import { rangeGrid, rangeLegend } from "./range-grid.js";

/**
 * @typedef {object} Insight
 * @property {string} tip
 * @property {string | null} mix
 * @property {string | null} caveat
 * @property {{seat: number, name: string, bot: boolean} | null} rival
 * @property {string[] | null} range
 * @property {string | null} reading
 * @property {string[]} board
 */

/**
 * @typedef {object} Reasons
 * @property {string} title
 * @property {[heading: string, text: string][]} figures
 * @property {Insight | null} insight
 */

const styles = h("link", {
  rel: "stylesheet",
  href: new URL("../../css/coach.css", import.meta.url).href,
});
await new Promise((resolve, reject) => {
  Object.assign(styles, { onload: resolve, onerror: reject });
  document.head.append(styles);
});

/** @param {Reasons} reasons */
export function openReasons({ title, figures, insight }) {
  const { mix, caveat, range } = insight ?? {};
  const words = h(
    "div",
    { class: "reasons-words" },
    mix && part(_("With this hand"), h("p", { class: "mix" }, mix)),
    ...figures.map(([heading, text]) => part(heading, h("p", {}, ...withCards(text)))),
    caveat && h("p", { class: "caveat" }, caveat),
  );
  const dialog = openPanel(
    title,
    words,
    ...(insight && range ? [rivalsPart(insight), rangeGrid(range), rangeLegend(range)] : []),
  );
  dialog.classList.add("reasons");
}

/** @param {Insight} insight */
const rivalsPart = ({ rival, reading, board }) =>
  h(
    "div",
    { class: "reasons-rival" },
    h("h3", {}, ...whoseRange(rival)),
    h("p", {}, ...withCards(onBoard(reading ?? "", board))),
  );

/** @param {Insight["rival"]} rival */
function whoseRange(rival) {
  if (!rival) return [_("What they might hold")];
  const tag = rival.bot ? [" ", h("span", { class: "tag" }, _("Bot"))] : [];
  return pieces(_("What {name} might hold"), { name: [h("bdi", {}, rival.name), ...tag] }).flat();
}

/**
 * @param {string} reading
 * @param {string[]} board The panel hides the felt, and a review has none.
 */
const onBoard = (reading, board) =>
  board.length ? `${_("Board: {cards}.", { cards: written(board) })} ${reading}` : reading;

/**
 * @param {string} heading
 * @param {HTMLElement} text
 */
const part = (heading, text) => h("div", {}, h("h3", {}, ...withCards(heading)), text);
