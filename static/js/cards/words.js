/** Cards in running text, where they are written `[As]`. */

import { h, svg } from "../lib/dom.js";
import { cardName, rankIndex } from "./names.js";

const CARD = /\[(\w\w)\]/g;
/** @type {Record<string, string>} */
const SUIT_COLOURS = { s: "--spades", h: "--hearts", d: "--diamonds", c: "--clubs" };

/** @param {string[]} cards */
export const written = (cards) => cards.map((card) => `[${card}]`).join(" ");

/** @param {string} text */
export const spoken = (text) =>
  text.replaceAll("] [", "], [").replace(CARD, (_, card) => cardName(card));

/**
 * A card keeps the comma or stop after it, which could otherwise start a line.
 * @param {string} text
 */
export const withCards = (text) =>
  text.split(/(\[\w\w\][,.]?)/).map((part, index) => {
    if (index % 2 === 0) return part;
    return h("span", { class: "unbroken" }, cardWord(part.slice(1, 3)), part.slice(4));
  });

/** @param {string} card */
function cardWord(card) {
  const suit = svg("svg", { viewBox: "0 0 100 100" }, svg("use", { href: `#suit-${card[1]}` }));
  const attributes = { class: "card-word", role: "img", "aria-label": cardName(card) };
  const word = h("span", attributes, rankIndex(card[0]), suit);
  word.style.color = `var(${SUIT_COLOURS[card[1]]})`;
  return word;
}
