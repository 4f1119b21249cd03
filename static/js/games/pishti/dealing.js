/** The first four cards are the pile, bottom first. Hands go one card at a time from the leader. */

import { run } from "../../fair/verify.js";
import { _ } from "../../lib/words.js";

/** @type {import("../../fair/verify.js").DealingOrder} */
export function dealingOrder(events, seats) {
  /** @type {import("../../fair/verify.js").Due[][]} */
  const decks = [];
  let [dealer, round] = [0, -1];
  /** @type {Record<string, number>} By the card that it was laid on, the round of each claim. */
  const claimedIn = {};

  /**
   * @param {string[]} cards
   * @param {number | string} whose
   * @param {(index: number) => number[]} positions
   */
  const see = (cards, whose, positions) =>
    decks.at(-1)?.push(...cards.map((card, at) => ({ card, whose, positions: positions(at) })));

  for (const event of events) {
    const { kind, seat } = event;
    if (kind === "shuffle") decks.push([]);
    else if (kind === "round") round += 1;
    else if (kind === "claim") claimedIn[event.on] = round;
    else if (kind === "buried") see(event.cards, _("The pile"), (at) => [at]);
    else if (kind === "deal") {
      dealer = event.dealer;
      see(event.pile, _("The pile"), (at) => [3 - at]);
    } else if (["cards", "play", "challenge", "turn_up"].includes(kind)) {
      const [whose, dealtIn] = [event.claimant ?? seat, claimedIn[event.on] ?? round];
      const first = 4 + 4 * seats * dealtIn + ((whose - dealer - 1 + seats) % seats);
      see(event.cards ?? [event.card], whose, () => run(first, 4, seats));
    }
  }
  return decks;
}
