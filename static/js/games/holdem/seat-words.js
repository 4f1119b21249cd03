/** How a seat stands, in the few words that fit beside it. */

import { _, figure, p_ } from "../../lib/words.js";
import { atSeat } from "../../table/members.js";
import { winningsOf } from "./chips.js";
import { DEEDS, percent } from "./words.js";

/** @import { Message, SeatView, View } from "./types.js" */

/**
 * Why a seat with chips was not dealt in. Sitting out is the room's to say, since it ends at once.
 * @type {Record<string, {label: string, told: string} | undefined>}
 */
export const WAITS = {
  button: { label: _("Awaits button"), told: p_("of a player", "waiting for the button to pass") },
  big_blind: { label: _("Awaits blind"), told: p_("of a player", "waiting for the big blind") },
};

/**
 * For hands whose full names are too long for a crowded table, by the engine's `Category`.
 * @type {Record<number, string | undefined>}
 */
const SHORT_NAMES = {
  2: p_("poker hand", "Two pair"),
  4: p_("poker hand", "Straight"),
  5: p_("poker hand", "Flush"),
  6: p_("poker hand", "Full house"),
  8: p_("poker hand", "Straight flush"),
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
  if (isOut(message, seat)) return _("Out");
  return stacks[seat] || seats[seat].cards.length ? figure(stacks[seat]) : _("No chips");
}

/**
 * @param {View} view
 * @param {number} seat
 * @param {boolean} crowded
 * @returns {Parameters<import("../../table/scene/seat.js").Seat["say"]>}
 */
export function seatLabel(view, seat, crowded) {
  const { cards, last, all_in: allIn, hand_name: shownHand, chance, waiting } = view.seats[seat];
  if (typeof chance === "number") {
    const leads = view.seats.every((other) => (other.chance ?? 0) <= chance);
    return [_("{chance} to win", { chance: percent(chance) }), leads ? "bold" : ""];
  }
  if (last === "fold") return [cards.length ? _("Showed") : DEEDS.fold.label];
  if (shownHand && view.awards && seat !== (view.seat ?? 0)) {
    const short = crowded && SHORT_NAMES[view.seats[seat].hand_name_phrase?.category ?? 0];
    return [short || shownHand, winningsOf(view, seat) ? "bold" : ""];
  }
  if (allIn) return [_("All in"), "alarm"];
  if (waiting) return [WAITS[waiting]?.label ?? ""];
  if (!last || view.awards) return [""];
  return [DEEDS[last].label, last === "bet" || last === "raise" ? "bold" : ""];
}

/** @param {View} view */
export function whyIdle({ seat, seats, hand }) {
  if (!hand.length) return _("You are not in this hand");
  return seats[seat ?? 0].all_in ? _("You are all in") : _("You folded");
}
