/** Sums of chips. */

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
