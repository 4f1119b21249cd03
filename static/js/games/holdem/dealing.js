/** One card at a time from the button's left, twice round. The next five are the board. */

import { _ } from "../../lib/words.js";

/** @type {import("../../fair/verify.js").DealingOrder} */
export function dealingOrder(events, seats) {
  const { button, stacks } = events.find(({ kind }) => kind === "hand") ?? { kind: "" };
  const order = Array.from({ length: seats }, (_, step) => (button + 1 + step) % seats).filter(
    (seat) => stacks[seat],
  );
  let next = 2 * order.length;
  const due = events.flatMap(({ kind, seat, cards = [] }) =>
    /** @type {string[]} */ (cards).map((card, round) =>
      kind === "board"
        ? { card, whose: _("The board"), positions: [next++] }
        : { card, whose: seat, positions: [round * order.length + order.indexOf(seat)] },
    ),
  );
  return [due];
}
