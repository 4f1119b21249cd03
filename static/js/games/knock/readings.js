/** A Knock Poker table in words. */

import { asHeld } from "../../cards/order.js";
import { _, choiceOf, n_, p_ } from "../../lib/words.js";
import { livesText, wildText } from "./words.js";

/** @import { Who } from "../../table/types.js" */
/** @import { Message, View } from "./types.js" */

/** @type {Record<string, string>} */
const MOVES = {
  pass: p_("you may", "pass"),
  stand: p_("you may", "stand"),
  knock: p_("you may", "knock"),
  blind_swap: p_("you may", "blind swap"),
  swap_one: p_("you may", "swap one card"),
  swap_all: p_("you may", "swap all"),
  nuclear: p_("you may", "go Nuclear"),
};

/** @type {import("../../table/types.js").Reading<View>[]} */
export const readings = [
  {
    key: "H",
    name: _("Your hand"),
    read: ({ view }) =>
      view.hand_name
        ? `${_("You hold {cards}.", { cards: listed(asHeld(view.hand), view) })} ${view.hand_name}.`
        : _("You have no cards."),
  },
  {
    key: "B",
    name: _("The board"),
    read: ({ view }) =>
      view.board_name
        ? `${_("Board: {cards}.", { cards: listed(view.board, view) })} ${view.board_name}.`
        : _("The board is face down."),
  },
  { key: "P", name: _("The centre, wild rank and orbit"), read: centre },
  { key: "S", name: _("The lives"), read: lives },
];

/** @param {Message} message */
export function movesText({ legal, view }) {
  const moves = choiceOf([...new Set(legal.map(({ kind }) => MOVES[kind]))]);
  return view.knocker === null
    ? _("You may {moves}.", { moves })
    : _("It is your last. You may {moves}.", { moves });
}

/**
 * @param {(string | null)[]} cards
 * @param {View} view
 */
const listed = (cards, { wild }) =>
  cards
    .map((card) => (card?.[0] === wild ? _("wild {card}", { card: `[${card}]` }) : `[${card}]`))
    .join(", ");

/**
 * @param {Message} message
 * @param {Who} who
 */
function centre({ view }, who) {
  const stage =
    view.knocker === null
      ? _("Orbit {number} of 10.", { number: view.orbit })
      : _("{name} knocked.", { name: who(view.knocker) });
  const lost = n_("{count} life in the centre.", "{count} lives in the centre.", view.centre);
  return `${lost} ${wildText(view.wild)}. ${stage}`;
}

/**
 * @param {Message} message
 * @param {Who} who
 */
function lives({ view }, who) {
  const lines = view.lives.map((left, seat) => {
    const button = seat === view.button ? `, ${p_("of a player", "on the button")}` : "";
    return `${who(seat)}: ${left ? livesText(left) : p_("of a player", "out")}${button}.`;
  });
  return lines.join(" ");
}
