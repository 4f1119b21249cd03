/** Sums of chips. */

/** @import { GameEvent } from "../../table/types.js" */
/** @import { View } from "./types.js" */

/** @param {number[]} amounts */
export const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);

/**
 * This round's bets count: the pot is what a call stands to win.
 * @param {View} view
 */
export const potOf = ({ pots, seats }) => sum([...pots, ...seats.map(({ bet }) => bet)]);

/**
 * @param {Pick<View, "awards">} view
 * @param {number} seat
 */
export const winningsOf = ({ awards }, seat) =>
  sum(awards?.map(({ winners, shares }) => shares[winners.indexOf(seat)] ?? 0) ?? []);

/**
 * What a seat put into the pots.
 * @param {GameEvent[]} events
 * @param {number} seat
 */
export function paid(events, seat) {
  let [gathered, bet] = [0, 0];
  for (const event of events) {
    if (event.kind === "antes") gathered += event.amounts[seat];
    if (event.kind === "board") [gathered, bet] = [gathered + bet, 0];
    if (event.seat !== seat) continue;
    if (event.kind === "uncalled") gathered -= event.amount;
    // A call gives the chips added, and any other deed the whole bet.
    if (event.kind === "act" && event.amount)
      bet = event.amount + (event.deed === "call" ? bet : 0);
  }
  return gathered + bet;
}
