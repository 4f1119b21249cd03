/** The level as the shared screen shows it. */

import { count, figure } from "../../lib/words.js";
import { blindsText } from "./words.js";

/**
 * @param {import("./types.js").Message} message
 * @returns {import("../../table/types.js").LevelBoard}
 */
export function levelBoard({ view, last_hand: lastHand }) {
  const { ring, level, blinds, ante, next_blinds: next } = view;
  const anted = view.ante_kind === "each" ? "Ante" : "Big blind’s ante";
  const notes = [
    ante > 0 && `${anted} ${figure(ante)}`,
    lastHand ? "This is the last hand" : nextLevel(view),
    !ring &&
      view.entry_open &&
      (next ? `Rebuys through level ${view.entry_levels}` : "Rebuys open"),
  ];
  return {
    name: next ? `Level ${level}` : ring ? "Ring game" : "Fixed blinds",
    stakes: `Blinds ${blindsText(blinds)}`,
    notes: notes.flatMap((note) => note || []),
  };
}

/** @param {import("./types.js").View} view */
function nextLevel({ next_blinds: blinds, next_ante: ante, hands_until_rise: hands }) {
  if (!blinds) return "";
  const next = ante ? `${blindsText(blinds)}, ante ${figure(ante)}` : blindsText(blinds);
  if (hands === null) return `Next: ${next}`;
  return hands === 1 ? `Next hand: ${next}` : `In ${count(hands, "hand")}: ${next}`;
}
