/** The hashes that this browser was given as the cards were dealt. */

import { recall, remember } from "../lib/storage.js";

const MOST = 500;

const stored = () => /** @type {Record<string, string[]>} */ (recall("commitments") ?? {});

/**
 * @param {string} table
 * @param {import("../table/types.js").TableMessage} message
 */
export function keepCommitments(table, { deal, between_hands: over, result }) {
  // A hash that first comes after its hand proves nothing, and a later one replaces none.
  if (!deal || over || result || keptCommitments(table, deal.turn)) return;
  const entries = [...Object.entries(stored()), [`${table}/${deal.turn}`, deal.commitments]];
  remember("commitments", Object.fromEntries(entries.slice(-MOST)));
}

/**
 * @param {string} table
 * @param {number} turn
 * @returns {string[] | undefined}
 */
export const keptCommitments = (table, turn) => stored()[`${table}/${turn}`];
