/** A hold'em table in words. */

import { asHeld } from "../../cards/order.js";
import { written } from "../../cards/words.js";
import { choiceOf, figure } from "../../lib/words.js";
import { blindsText } from "./words.js";

/** @import { Who } from "../../table/types.js" */
/** @import { Message, View } from "./types.js" */

/** @type {import("../../table/types.js").Reading<View>[]} */
export const readings = [
  { key: "H", name: "Your hand", read: hand },
  {
    key: "B",
    name: "The board",
    read: ({ view }) => (view.board.length ? `Board: ${written(view.board)}.` : "No board yet."),
  },
  { key: "P", name: "The pot and blinds", read: pot },
  { key: "S", name: "The stacks", read: stacks },
];

/** @param {Message} message */
export function movesText({ legal, view }) {
  const verb = view.seats.some(({ bet }) => bet) ? "raise to" : "bet";
  const moves = legal.map(({ kind, min = 0, max = 0 }) => {
    if (kind === "call") return `call ${figure(view.to_call)}`;
    if (kind !== "raise") return kind;
    return `${verb} ${min === max ? figure(max) : `between ${figure(min)} and ${figure(max)}`}`;
  });
  return `You may ${choiceOf(moves)}.`;
}

/** @param {Message} message */
function hand({ view }) {
  if (view.seat === null || !view.hand.length) return "You have no cards.";
  const cards = written(asHeld(view.hand));
  if (!view.seats[view.seat].cards.length) return `You folded ${cards}.`;
  return `You hold ${cards}.${view.hand_name ? ` ${view.hand_name}.` : ""}`;
}

/** @param {Message} message */
function pot({ view: { pots, seats, to_call: toCall, blinds } }) {
  const total = [...pots, ...seats.map(({ bet }) => bet)].reduce((sum, part) => sum + part);
  const split = pots.map((amount, index) => `${index ? "side" : "main"} pot ${figure(amount)}`);
  const parts = pots.length > 1 ? `: ${split.join(", ")}` : "";
  const owed = toCall ? ` ${figure(toCall)} to call.` : "";
  return `Pot ${figure(total)}${parts}.${owed} Blinds ${blindsText(blinds)}.`;
}

/**
 * @param {Message} message
 * @param {Who} who
 */
function stacks({ view }, who) {
  const lines = view.seats.map(({ cards, bet, all_in: allIn }, seat) => {
    if (!view.stacks[seat] && !cards.length) return `${who(seat)}: out.`;
    const facts = [
      figure(view.stacks[seat]),
      bet > 0 && `bet ${figure(bet)}`,
      allIn && "all in",
      !cards.length && "folded",
      seat === view.button && "on the button",
    ];
    return `${who(seat)}: ${facts.filter(Boolean).join(", ")}.`;
  });
  return lines.join(" ");
}
