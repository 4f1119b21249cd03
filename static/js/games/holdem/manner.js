/** How a bot plays, in words. */

import { _ } from "../../lib/words.js";

/** In the order of STYLES in games/engine/holdem/bots/styles.py. */
const MANNERS = [
  [_("The Rock"), _("Plays few hands, and is slow to raise or bluff.")],
  [_("The Shark"), _("Picks hands with care, and is quick to raise and bluff.")],
  [_("The All-Rounder"), _("Plays by the book: neither tight nor loose, neither shy nor bold.")],
  [_("The Optimist"), _("Plays many hands, and would sooner call than raise.")],
  [_("The Firebrand"), _("Plays many hands, and is quick to raise and bluff.")],
];

/** @type {import("../../table/scene/character.js").Manner} */
export function manner(character, level) {
  const [title, text] = MANNERS[character % MANNERS.length];
  const note =
    level === "hard"
      ? _("Compared with other Hard bots. With two players left, they all play alike.")
      : _("Compared with other bots of the same level.");
  return { title, text, note };
}
