/** Mirrors games/engine/holdem/view.py. */

/** @typedef {{amount: number, winners: number[], shares: number[], hand_name: string | null}} Award */

/**
 * @typedef {object} SeatView
 * @property {(string | null)[]} cards
 * @property {number} bet
 * @property {boolean} all_in
 * @property {string | null} last
 * @property {string | null} hand_name
 * @property {{category: number} | null} hand_name_phrase
 * @property {string[]} best_five
 * @property {number | null} chance
 * @property {boolean} owes_blind
 * @property {"sitting_out" | "button" | "big_blind" | null} waiting
 */

/**
 * @typedef {object} View
 * @property {number | null} seat
 * @property {number} hand_no
 * @property {string[]} hand
 * @property {string | null} hand_name
 * @property {string[]} board
 * @property {number[]} stacks
 * @property {SeatView[]} seats
 * @property {number} button
 * @property {number[]} blinds
 * @property {number[] | null} next_blinds
 * @property {number | null} hands_until_rise
 * @property {number} level
 * @property {number} ante
 * @property {"none" | "each" | "big_blind"} ante_kind
 * @property {number} next_ante
 * @property {number} entry_levels
 * @property {boolean} entry_open
 * @property {boolean} ring
 * @property {number[]} pots
 * @property {number} to_call
 * @property {Award[] | null} awards
 */

/** @typedef {import("../../table/types.js").TableMessage<View>} Message */
