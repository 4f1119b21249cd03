/** How a seat stands, in the few words that fit beside it. */

import { figure, upperFirst } from "../../lib/words.js";
import { atSeat } from "../../table/members.js";
import { winningsOf } from "./chips.js";
import { DEEDS, percent } from "./words.js";

/** @import { Message, SeatView, View } from "./types.js" */

/**
 * Why a seat with chips was not dealt in. Sitting out is the room's to say, since it ends at once.
 * @type {Record<string, {label: string, told: string} | undefined>}
 */
export const WAITS = {
  button: { label: "Awaits button", told: "waiting for the button to pass" },
  big_blind: { label: "Awaits blind", told: "waiting for the big blind" },
};

/**
 * A folded hand has cards again if it is shown.
 * @param {SeatView} seat
 */
export const inHand = ({ cards, last }) => cards.length > 0 && last !== "fold";

/**
 * @param {Message} message
 * @param {number} seat
 */
export function isOut(message, seat) {
  const { stacks, seats } = message.view;
  return Boolean(atSeat(message, seat)?.place) && !stacks[seat] && !seats[seat].cards.length;
}

/**
 * @param {Message} message
 * @param {number} seat
 */
export function stackText(message, seat) {
  const { stacks, seats } = message.view;
  if (isOut(message, seat)) return "Out";
  return stacks[seat] || seats[seat].cards.length ? figure(stacks[seat]) : "No chips";
}

/**
 * @param {View} view
 * @param {number} seat
 * @param {boolean} crowded
 * @returns {Parameters<import("../../table/seat.js").Seat["say"]>}
 */
export function seatLabel(view, seat, crowded) {
  const { cards, last, all_in: allIn, hand_name: shownHand, chance, waiting } = view.seats[seat];
  if (typeof chance === "number") {
    const leads = view.seats.every((other) => (other.chance ?? 0) <= chance);
    return [`${percent(chance)} to win`, leads ? "bold" : ""];
  }
  if (last === "fold") return [cards.length ? "Showed" : DEEDS.fold.label];
  if (shownHand && view.awards && seat !== (view.seat ?? 0)) {
    return [crowded ? shortName(shownHand) : shownHand, winningsOf(view, seat) ? "bold" : ""];
  }
  if (allIn) return ["All in", "alarm"];
  if (waiting) return [WAITS[waiting]?.label ?? ""];
  if (!last || view.awards) return [""];
  return [DEEDS[last].label, last === "bet" || last === "raise" ? "bold" : ""];
}

/**
 * "Full house, kings over fives" as "Full house", and "Ace-high flush" as "Flush".
 * @param {string} name
 */
const shortName = (name) => upperFirst(name.replace(/^\w+-high |,.*/g, ""));

/** @param {View} view */
export function whyIdle({ seat, seats, hand }) {
  if (!hand.length) return "You are not in this hand";
  return seats[seat ?? 0].all_in ? "You are all in" : "You folded";
}
