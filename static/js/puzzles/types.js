/** The puzzles' routes (docs/protocol.md), and what a game's memory module provides. */

/** @import { Action, GameEvent, TableMessage, Who } from "../table/types.js" */

/**
 * @typedef {Pick<TableMessage, "game" | "options" | "members" | "sides" | "you" | "seat" | "view" | "legal">
 *   & {steps: GameEvent[][]}} Position
 */

/** @typedef {{action: Action, value: number, right: boolean, label: string, reason: string}} Option */

/** @typedef {{rating: number, tried: number, solved: number}} Standing */

/**
 * @typedef {object} Verdict
 * @property {boolean} solved
 * @property {number} made Its place among the options, of which the first is the best.
 * @property {Option[]} options
 * @property {string} values What they are counted in.
 * @property {import("../coach/reasons.js").Insight | null} insight
 */

/**
 * The export of static/js/games/GAME/memory.js: what a player would remember, that the felt does
 * not show.
 * @template [View=any]
 * @typedef {(view: View, events: GameEvent[], who: Who) => HTMLElement[]} Remembered
 */
