/** The level as the shared screen shows it. The ante is on the cloth already. */

import { _ } from "../../lib/words.js";
import { nextLevelText } from "../../table/level-clock.js";
import { blindsText } from "./words.js";

/**
 * @param {import("./types.js").Message} message
 * @returns {import("../../table/types.js").LevelBoard}
 */
export function levelBoard({ view }) {
  const { ring, level, blinds, next_blinds: next } = view;
  const stakes = _("Blinds {stakes}", { stakes: blindsText(blinds) });
  if (!next) return { name: ring ? _("Ring game") : _("Knockout"), stakes, notes: [] };
  const rebuys =
    view.entry_open && !ring
      ? [_("Rebuys through level {level}", { level: view.entry_levels })]
      : [];
  return { name: _("Level {level}", { level }), stakes, notes: [nextLevel(next, view), ...rebuys] };
}

/**
 * @param {number[]} blinds
 * @param {import("./types.js").View} view
 */
function nextLevel(blinds, { next_ante: ante, hands_until_rise: hands }) {
  const pair = blindsText(blinds);
  const stakes = ante ? _("{blinds}, ante {ante}", { blinds: pair, ante }) : pair;
  return nextLevelText(stakes, hands);
}
