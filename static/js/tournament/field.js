/** Questions about a tournament's players. */

/** @import { Player, Tournament } from "./types.js" */

/** @param {Tournament} tournament */
export const inPlay = ({ status }) => status === "playing" || status === "paused";

/** @param {Tournament} tournament */
export const isOver = ({ status }) => status === "finished" || status === "closed";

/** @param {Tournament} tournament */
export const ownEntry = ({ players, you }) => players.find(({ id }) => id === you);

/**
 * Their place once they are out, and until then how they stand by chips.
 * @param {Player} player
 * @param {Tournament} tournament
 */
export const rankOf = ({ place, chips }, { players }) =>
  place ?? 1 + players.filter((other) => other.place === null && other.chips > chips).length;

/**
 * @param {string | null} id
 * @param {Tournament} tournament
 */
export const tableNumber = (id, { tables }) => tables.find((table) => table.id === id)?.number;

/**
 * The first three places, however many share them.
 * @param {Tournament} tournament
 */
export const onPodium = ({ players }) => players.filter(({ place }) => place && place <= 3);
