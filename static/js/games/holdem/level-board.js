/** The level as the shared screen shows it. The ante is on the cloth already. */

import { count, figure } from "../../lib/words.js";
import { blindsText } from "./words.js";

/**
 * @param {import("./types.js").Message} message
 * @returns {import("../../table/types.js").LevelBoard}
 */
export function levelBoard({ view }) {
  const { ring, level, blinds, next_blinds: next } = view;
  const stakes = `Blinds ${blindsText(blinds)}`;
  if (!next) return { name: ring ? "Ring game" : "Knockout", stakes, notes: [] };
  const rebuys = view.entry_open && !ring ? [`Rebuys through level ${view.entry_levels}`] : [];
  return { name: `Level ${level}`, stakes, notes: [nextLevel(next, view), ...rebuys] };
}

/**
 * @param {number[]} blinds
 * @param {import("./types.js").View} view
 */
function nextLevel(blinds, { next_ante: ante, hands_until_rise: hands }) {
  const next = ante ? `${blindsText(blinds)}, ante ${figure(ante)}` : blindsText(blinds);
  if (hands === null) return `Next: ${next}`;
  return hands === 1 ? `Next hand: ${next}` : `In ${count(hands, "hand")}: ${next}`;
}
