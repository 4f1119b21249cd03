/** What this browser was sent while each hand was played: the hashes, and the cards. */

import { recall, remember } from "../lib/storage.js";
import { cardsIn, sightings } from "./sightings.js";

/** @import { Kept } from "./verify.js" */

const MOST = 150;

const stored = () => /** @type {Record<string, Kept>} */ (recall("deals") ?? {});

/**
 * @param {string} table
 * @param {import("../table/types.js").TableMessage} message
 */
export function keepDeal(table, { deal, turn, view, events, between_hands: over, result }) {
  const [all, key] = [stored(), `${table}/${view.hand_no}`];
  // A hash that first comes after its hand proves nothing, and a later one replaces none.
  if (!deal || (!all[key] && (over || result))) return;
  const kept = all[key] ?? { commitments: deal.commitments, early: turn === deal.turn, seen: [] };
  const seen = [...new Set([...kept.seen, ...cardsIn(view), ...sightings(events)])];
  if (all[key] && seen.length === kept.seen.length) return;
  const entries = Object.entries({ ...all, [key]: { ...kept, seen } });
  remember("deals", Object.fromEntries(entries.slice(-MOST)));
}

/**
 * @param {string} table
 * @param {number} handNo
 * @returns {Kept | undefined}
 */
export const keptDeal = (table, handNo) => stored()[`${table}/${handNo}`];
