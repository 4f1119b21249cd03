/** One card at a time from the button's left, five times round. The next five are the board. */

import { run } from "../../fair/verify.js";
import { _ } from "../../lib/words.js";

/** @import { Due } from "../../fair/verify.js" */

/** @type {import("../../fair/verify.js").DealingOrder} */
export function dealingOrder(events, seats) {
  /** @type {Due[][]} */
  const decks = [];
  /** @type {Map<number | string, Omit<Due, "card">>} Where each holder's unseen cards lay. */
  const sources = new Map();
  const [BOARD, DRAW] = [_("The board"), _("The draw")];

  /**
   * @param {number | string} holder
   * @param {string[]} cards
   */
  const see = (holder, cards) => {
    const source = sources.get(holder) ?? { whose: holder, positions: [] };
    decks.at(-1)?.push(...cards.map((card) => ({ card, ...source })));
  };

  for (const event of events) {
    const { kind, seat } = event;
    if (kind === "shuffle") decks.push([]);
    else if (kind === "draw") {
      sources.set(DRAW, { whose: DRAW, positions: run(0, seats) });
      see(DRAW, event.cards);
    } else if (kind === "hand") {
      const order = run(event.button + 1, seats)
        .map((each) => each % seats)
        .filter((each) => event.seats.includes(each));
      for (const [at, whose] of order.entries()) {
        sources.set(whose, { whose, positions: run(at, 5, order.length) });
      }
      sources.set(BOARD, { whose: BOARD, positions: run(5 * order.length, 5) });
    } else if (kind === "board") see(BOARD, event.cards);
    else if (kind === "swap_one") see(seat, [event.give]);
    else see(seat, event.gave ?? event.cards ?? []);

    const board = sources.get(BOARD);
    if (kind === "blind_swap" && board) sources.set(seat, board);
  }
  return decks;
}
