/** What the review and the replay both say. */

import { _ } from "../lib/words.js";

/**
 * @param {string} handWord The game's: "hand" or "deal".
 * @param {number} number
 */
export const handTitle = (handWord, number) =>
  handWord === "deal" ? _("Deal {number}", { number }) : _("Hand {number}", { number });

/** @param {import("./findings.js").Finding} finding */
export const adviceOf = ({ grade, better: { label: move } }) =>
  grade === "close" ? _("A shade better: {move}", { move }) : _("Better: {move}", { move });
