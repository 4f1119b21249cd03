/** A hold'em table in words. */

import { asHeld } from "../../cards/order.js";
import { written } from "../../cards/words.js";
import { _, choiceOf, figure, p_ } from "../../lib/words.js";
import { atSeat } from "../../table/members.js";
import { potOf } from "./chips.js";
import { levelText } from "./level.js";
import { inHand, isOut, WAITS } from "./seat-words.js";
import { percent, stakesText } from "./words.js";

/** @import { Action, Who } from "../../table/types.js" */
/** @import { Message, View } from "./types.js" */

/** @type {import("../../table/types.js").Reading<View>[]} */
export const readings = [
  { key: "H", name: _("Your hand"), read: hand },
  {
    key: "B",
    name: _("The board"),
    read: ({ view }) =>
      view.board.length ? _("Board: {cards}.", { cards: written(view.board) }) : _("No board yet."),
  },
  { key: "P", name: _("The pot and blinds"), read: pot },
  { key: "S", name: _("The stacks"), read: stacks },
  { key: "U", name: _("When the blinds go up"), read: levelText },
  {
    key: "W",
    name: _("The chances to win"),
    read: ({ view }, who) => chances(view, who) ?? _("Chances are given once all are all in."),
  },
];

/** @param {Message} message */
export const movesText = ({ legal, view }) =>
  _("You may {moves}.", { moves: choiceOf(legal.map((action) => moveText(action, view))) });

/**
 * @param {Action} action
 * @param {View} view
 */
function moveText({ kind, min = 0, max = 0 }, { seats, to_call: toCall }) {
  if (kind === "fold") return p_("you may", "fold");
  if (kind === "check") return p_("you may", "check");
  if (kind === "call") return p_("you may", "call {amount}", { amount: toCall });
  if (seats.some(({ bet }) => bet)) {
    return min === max
      ? p_("you may", "raise to {amount}", { amount: max })
      : p_("you may", "raise to between {min} and {max}", { min, max });
  }
  return min === max
    ? p_("you may", "bet {amount}", { amount: max })
    : p_("you may", "bet between {min} and {max}", { min, max });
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
  if (view.seat === null || !view.hand.length) return _("You have no cards.");
  const cards = written(asHeld(view.hand));
  if (!inHand(view.seats[view.seat])) return _("You folded {cards}.", { cards });
  const held = _("You hold {cards}.", { cards });
  return view.hand_name ? `${held} ${view.hand_name}.` : held;
}

/** @param {Message} message */
function pot({ view }) {
  const { pots, to_call: toCall, blinds, ante } = view;
  const total = potOf(view);
  const split = pots.map((amount, index) =>
    index ? _("side pot {amount}", { amount }) : _("main pot {amount}", { amount }),
  );
  const sentences = [
    pots.length > 1
      ? _("Pot {total}: {pots}.", { total, pots: split.join(", ") })
      : _("Pot {total}.", { total }),
    toCall && _("{amount} to call.", { amount: toCall }),
    _("Blinds {stakes}.", { stakes: stakesText(blinds, ante) }),
  ];
  return sentences.filter(Boolean).join(" ");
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
    if (!member && !cards.length) return _("Seat {number}: empty.", { number: seat + 1 });
    if (isOut(message, seat)) return `${who(seat)}: ${p_("of a player", "out")}.`;
    const facts = [
      view.stacks[seat] || allIn ? figure(view.stacks[seat]) : p_("of a player", "no chips"),
      bet > 0 && p_("of a player", "bet {amount}", { amount: bet }),
      allIn && p_("of a player", "all in"),
      place.last === "fold" && p_("of a player", "folded"),
      member?.sitting_out && p_("of a player", "sitting out"),
      waiting && WAITS[waiting]?.told,
      member?.buying && p_("of a player", "adding {amount}", { amount: member.buying }),
      seat === view.button && p_("of a player", "on the button"),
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
  return known.length ? _("Chances to win: {chances}.", { chances: known.join(", ") }) : null;
}
