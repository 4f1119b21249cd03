/** A Pishti table in words. */

import { asHeld } from "../../cards/order.js";
import { written } from "../../cards/words.js";
import { choiceOf, count } from "../../lib/words.js";
import { pointsOf, sideName, sidesInOrder } from "./words.js";

/** @import { Who } from "../../table/types.js" */
/** @import { Message, View } from "./types.js" */

/** @type {import("../../table/types.js").Reading<View>[]} */
export const readings = [
  {
    key: "H",
    name: "Your hand",
    read: ({ view }) =>
      view.hand.length ? `You hold ${written(asHeld(view.hand))}.` : "You have no cards.",
  },
  { key: "B", name: "The pile", read: pile },
  { key: "P", name: "The cards taken and left", read: taken },
  { key: "S", name: "The score", read: score },
];

/** @param {Message} message */
export function movesText(message) {
  const { legal } = message;
  if (legal[0]?.kind === "believe") return `${pile(message)} You may believe it or challenge it.`;
  const cards = asHeld(legal.filter(({ kind }) => kind === "play").map(({ card }) => String(card)));
  const plays = `${pile(message)} You may play ${choiceOf(cards.map((card) => `[${card}]`))}.`;
  return legal.length > cards.length ? `${plays} You may also claim a pishti.` : plays;
}

/** @param {Message} message */
function pile({ view }) {
  const size = view.pile.length + view.face_down;
  if (!size) return "The pile is empty.";
  const top = `[${view.pile.at(-1)}]`;
  if (view.claimant !== undefined) return `A card lies face down on ${top}, claimed as a pishti.`;
  return size > 1
    ? `The pile has ${size} cards, with ${top} on top.`
    : `The pile is a lone ${top}.`;
}

/**
 * @param {Message} message
 * @param {Who} who
 */
function taken({ view }, who) {
  const lines = sidesInOrder(view).map(
    (side) => `${sideName(view, side, who)}: ${count(view.sides[side].cards, "card")} taken.`,
  );
  return `${lines.join(" ")} ${count(view.stock, "card")} left to deal.`;
}

/**
 * @param {Message} message
 * @param {Who} who
 */
function score({ view }, who) {
  const lines = sidesInOrder(view).map(
    (side) => `${sideName(view, side, who)}: ${count(pointsOf(view, side), "point")}.`,
  );
  return `${lines.join(" ")} ${view.target ? `Playing to ${view.target}.` : "One deal."}`;
}
