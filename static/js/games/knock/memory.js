/** For a puzzle: the cards that each rival has been seen to take, and still holds. */

import { withCards, written } from "../../cards/words.js";
import { h } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";

/** @type {import("../../puzzles/types.js").Remembered<import("./types.js").View>} */
export function remembered(view, events, who) {
  /** @type {string[][]} */
  const known = view.lives.map(() => []);
  for (const { kind, seat, give, take, took } of events) {
    if (kind === "swap_one") known[seat] = [...known[seat].filter((card) => card !== give), take];
    if (kind === "swap_all" || kind === "blind_swap") known[seat] = took ?? [];
  }
  const lines = known.flatMap((cards, seat) =>
    cards.length && seat !== view.seat && view.lives[seat]
      ? [
          h(
            "span",
            { class: "unbroken" },
            ...withCards(_("{name} holds {cards}.", { name: who(seat), cards: written(cards) })),
          ),
        ]
      : [],
  );
  const none = _("You have seen none of the others’ cards.");
  return [h("p", { class: "known-cards" }, ...(lines.length ? lines : [none]))];
}
