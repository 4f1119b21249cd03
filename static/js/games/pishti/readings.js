/** A Pishti table in words. */

import { asHeld } from "../../cards/order.js";
import { written } from "../../cards/words.js";
import { _, choiceOf, n_ } from "../../lib/words.js";
import { pointsOf, pointsText, sideName, sidesInOrder } from "./words.js";

/** @import { Who } from "../../table/types.js" */
/** @import { Message, View } from "./types.js" */

/** @type {import("../../table/types.js").Reading<View>[]} */
export const readings = [
  {
    key: "H",
    name: _("Your hand"),
    read: ({ view }) =>
      view.hand.length
        ? _("You hold {cards}.", { cards: written(asHeld(view.hand)) })
        : _("You have no cards."),
  },
  { key: "B", name: _("The pile"), read: pile },
  { key: "P", name: _("The cards taken and left"), read: taken },
  { key: "S", name: _("The score"), read: score },
];

/** @param {Message} message */
export function movesText(message) {
  const { legal } = message;
  if (legal[0]?.kind === "believe")
    return `${pile(message)} ${_("You may believe it or challenge it.")}`;
  const cards = asHeld(legal.filter(({ kind }) => kind === "play").map(({ card }) => String(card)));
  const choice = choiceOf(cards.map((card) => `[${card}]`));
  const plays = `${pile(message)} ${_("You may play {cards}.", { cards: choice })}`;
  return legal.length > cards.length ? `${plays} ${_("You may also claim a pishti.")}` : plays;
}

/** @param {Message} message */
function pile({ view }) {
  const size = view.pile.length + view.face_down;
  if (!size) return _("The pile is empty.");
  const card = `[${view.pile.at(-1)}]`;
  if (view.claimant !== undefined)
    return _("A card lies face down on {card}, claimed as a pishti.", { card });
  return size > 1
    ? n_(
        "The pile has {count} card, with {card} on top.",
        "The pile has {count} cards, with {card} on top.",
        size,
        { card },
      )
    : _("The pile is a lone {card}.", { card });
}

/**
 * @param {Message} message
 * @param {Who} who
 */
function taken({ view }, who) {
  const lines = sidesInOrder(view).map((side) =>
    n_("{side}: {count} card taken.", "{side}: {count} cards taken.", view.sides[side].cards, {
      side: sideName(view, side, who),
    }),
  );
  const left = n_("{count} card left to deal.", "{count} cards left to deal.", view.stock);
  return [...lines, left].join(" ");
}

/**
 * @param {Message} message
 * @param {Who} who
 */
function score({ view }, who) {
  const lines = sidesInOrder(view).map(
    (side) => `${sideName(view, side, who)}: ${pointsText(pointsOf(view, side))}.`,
  );
  const goal = view.target ? _("Playing to {target}.", { target: view.target }) : _("One deal.");
  return [...lines, goal].join(" ");
}
