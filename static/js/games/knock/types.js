/** Mirrors games/engine/knock/view.py. */

/** @typedef {{seat: number, cards: string[], hand_name: string}} Shown */

/**
 * @typedef {object} Ending
 * @property {"knock" | "last_orbit" | "nuclear"} cause
 * @property {Shown[]} hands
 * @property {number[]} losses
 * @property {"wilds" | "natural" | null} tie_break
 */

/** @typedef {{by: "wilds" | "rank" | "suit", deciders: string[]}} Tie */

/**
 * @typedef {object} View
 * @property {number | null} seat
 * @property {number} hand_no
 * @property {string[]} hand
 * @property {string | null} hand_name
 * @property {(string | null)[]} board
 * @property {string | null} board_name
 * @property {string[][]} swap_names
 * @property {number[]} lives
 * @property {number} centre
 * @property {string | null} wild
 * @property {string | null} next_wild
 * @property {number} button
 * @property {number} orbit
 * @property {boolean} last_orbit
 * @property {number | null} knocker
 * @property {(string | null)[]} last
 * @property {Ending | null} ending
 * @property {Tie | null} tie
 */

/** @typedef {import("../../table/types.js").TableMessage<View>} Message */
