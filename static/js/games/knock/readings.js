/** A Knock Poker table in words. */

import { asHeld } from "../../cards/order.js";
import { choiceOf } from "../../lib/words.js";
import { livesText, wildText } from "./words.js";

/** @import { Who } from "../../table/types.js" */
/** @import { Message, View } from "./types.js" */

/** @type {Record<string, string>} */
const MOVES = {
  blind_swap: "blind swap",
  swap_one: "swap one card",
  swap_all: "swap all",
  nuclear: "go Nuclear",
};

/** @type {import("../../table/types.js").Reading<View>[]} */
export const readings = [
  {
    key: "H",
    name: "Your hand",
    read: ({ view }) =>
      view.hand_name
        ? `You hold ${listed(asHeld(view.hand), view)}. ${view.hand_name}.`
        : "You have no cards.",
  },
  {
    key: "B",
    name: "The board",
    read: ({ view }) =>
      view.board_name
        ? `Board: ${listed(view.board, view)}. ${view.board_name}.`
        : "The board is face down.",
  },
  { key: "P", name: "The centre, wild rank and orbit", read: centre },
  { key: "S", name: "The lives", read: lives },
];

/** @param {Message} message */
export function movesText({ legal, view }) {
  const moves = new Set(legal.map(({ kind }) => MOVES[kind] ?? kind));
  return `${view.knocker === null ? "" : "It is your last. "}You may ${choiceOf([...moves])}.`;
}

/**
 * @param {(string | null)[]} cards
 * @param {View} view
 */
const listed = (cards, { wild }) =>
  cards.map((card) => `${card?.[0] === wild ? "wild " : ""}[${card}]`).join(", ");

/**
 * @param {Message} message
 * @param {Who} who
 */
function centre({ view }, who) {
  const stage =
    view.knocker === null ? `Orbit ${view.orbit} of 10` : `${who(view.knocker)} knocked`;
  return `${livesText(view.centre)} in the centre. ${wildText(view.wild)}. ${stage}.`;
}

/**
 * @param {Message} message
 * @param {Who} who
 */
function lives({ view }, who) {
  const lines = view.lives.map((left, seat) => {
    const button = seat === view.button ? ", on the button" : "";
    return `${who(seat)}: ${left ? livesText(left) : "out"}${button}.`;
  });
  return lines.join(" ");
}
