/** The shop's stocked titles, which travel in English. accounts/stock.py has them too. */

import { _ } from "../lib/words.js";

const STOCKED = new Map([
  ["Night Owl", _("Night Owl")],
  ["Wild Card", _("Wild Card")],
  ["Old Hand", _("Old Hand")],
  ["High Roller", _("High Roller")],
  ["Poker Face", _("Poker Face")],
  ["Card Sharp", _("Card Sharp")],
]);

/**
 * One that staff wrote stays as they wrote it.
 * @param {string | null} title
 */
export const shownTitle = (title) => STOCKED.get(title ?? "") ?? title;
