/** A hold'em table in words. */

import { asHeld } from "../../cards/order.js";
import { written } from "../../cards/words.js";
import { choiceOf, figure } from "../../lib/words.js";
import { atSeat } from "../../table/members.js";
import { potOf } from "./chips.js";
import { levelText } from "./level.js";
import { inHand, isOut, WAITS } from "./seat-words.js";
import { percent, stakesText } from "./words.js";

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
  { key: "U", name: "When the blinds go up", read: levelText },
  {
    key: "W",
    name: "The chances to win",
    read: ({ view }, who) => chances(view, who) ?? "Chances are given once all are all in.",
  },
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

/**
 * What the felt shows and no event tells: the chances, whenever a card changes them.
 * @param {Message} message
 * @param {Who} who
 */
export const remark = ({ view, events }, who) =>
  events.some(({ kind }) => kind === "show" || kind === "board") ? chances(view, who) : null;

/** @param {Message} message */
function hand({ view }) {
  if (view.seat === null || !view.hand.length) return "You have no cards.";
  const cards = written(asHeld(view.hand));
  if (!inHand(view.seats[view.seat])) return `You folded ${cards}.`;
  return `You hold ${cards}.${view.hand_name ? ` ${view.hand_name}.` : ""}`;
}

/** @param {Message} message */
function pot({ view }) {
  const { pots, to_call: toCall, blinds, ante } = view;
  const split = pots.map((amount, index) => `${index ? "side" : "main"} pot ${figure(amount)}`);
  const parts = pots.length > 1 ? `: ${split.join(", ")}` : "";
  const owed = toCall ? ` ${figure(toCall)} to call.` : "";
  return `Pot ${figure(potOf(view))}${parts}.${owed} Blinds ${stakesText(blinds, ante)}.`;
}

/**
 * @param {Message} message
 * @param {Who} who
 */
function stacks(message, who) {
  const { view } = message;
  const lines = view.seats.map((place, seat) => {
    const { cards, bet, all_in: allIn, waiting } = place;
    const member = atSeat(message, seat);
    if (!member && !cards.length) return `Seat ${seat + 1}: empty.`;
    if (isOut(message, seat)) return `${who(seat)}: out.`;
    const facts = [
      view.stacks[seat] || allIn ? figure(view.stacks[seat]) : "no chips",
      bet > 0 && `bet ${figure(bet)}`,
      allIn && "all in",
      place.last === "fold" && "folded",
      member?.sitting_out && "sitting out",
      waiting && WAITS[waiting]?.told,
      member?.buying && `adding ${figure(member.buying)}`,
      seat === view.button && "on the button",
    ];
    return `${who(seat)}: ${facts.filter(Boolean).join(", ")}.`;
  });
  return lines.join(" ");
}

/**
 * The best first.
 * @param {View} view
 * @param {Who} who
 */
function chances({ seats }, who) {
  const known = seats
    .flatMap(({ chance }, seat) => (typeof chance === "number" ? { chance, seat } : []))
    .sort((one, other) => other.chance - one.chance)
    .map(({ chance, seat }) => `${who(seat)} ${percent(chance)}`);
  return known.length ? `Chances to win: ${known.join(", ")}.` : null;
}
