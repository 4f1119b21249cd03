/** Mirrors games/engine/pishti/view.py. */

/** @typedef {{card: string | null, taken: number, pishti: number}} Played */
/** @typedef {{total: number, running: number, cards: number, pishtis?: number}} Side */

/**
 * @typedef {object} Tally
 * @property {number} cards
 * @property {number} most_cards
 * @property {number} aces
 * @property {number} jacks
 * @property {number} two_of_clubs
 * @property {number} ten_of_diamonds
 * @property {number} pishtis
 * @property {number} total
 */

/**
 * @typedef {object} View
 * @property {number | null} seat
 * @property {number} hand_no
 * @property {string[]} hand
 * @property {number[]} hand_sizes
 * @property {string[]} pile
 * @property {number} face_down
 * @property {string[]} buried
 * @property {string[]} gone
 * @property {number} stock
 * @property {number} dealer
 * @property {(Played | null)[]} last
 * @property {number} target
 * @property {Side[]} sides
 * @property {Tally[] | null} tally
 * @property {object[]} [records] Only where there is bluffing.
 * @property {number} [claimant]
 * @property {string[]} [laid]
 */

/** @typedef {import("../../table/types.js").TableMessage<View>} Message */
