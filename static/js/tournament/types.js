/** A tournament as the API gives it (docs/tournaments.md). */

/**
 * @typedef {object} Player
 * @property {number} id
 * @property {string} name
 * @property {string} avatar
 * @property {boolean} bot
 * @property {number} chips
 * @property {number} rebuys
 * @property {number | null} place
 * @property {string | null} table
 * @property {number | null} seat
 */

/**
 * @typedef {object} Level
 * @property {number} number
 * @property {number[]} blinds
 * @property {number} ante
 * @property {number[] | null} next_blinds
 * @property {number} next_ante
 * @property {number | null} ends_in
 * @property {number | null} hands_left
 * @property {boolean} running
 */

/**
 * @typedef {object} Tournament
 * @property {string} id
 * @property {string} url
 * @property {string} code
 * @property {string} invite_url
 * @property {string} title
 * @property {string} game
 * @property {{id: string, name: string, url: string} | null} club
 * @property {string | null} maker
 * @property {"waiting" | "playing" | "paused" | "finished" | "closed"} status
 * @property {string | null} end_reason
 * @property {string} notice
 * @property {import("../options/options.js").Options} options
 * @property {number} bots
 * @property {string | null} starts_at
 * @property {number | null} starts_in
 * @property {number | null} you
 * @property {string[]} can
 * @property {{id: string, url: string} | null} table
 * @property {Level} level
 * @property {number | null} break_ends_in
 * @property {number | null} break_after
 * @property {boolean} entry_open
 * @property {number} entered
 * @property {number} left
 * @property {number} average
 * @property {{id: string, number: number, players: number}[]} tables
 * @property {Player[]} players
 */
