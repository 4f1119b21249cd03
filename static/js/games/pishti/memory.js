/** For a puzzle: the count that a player keeps. */

import { RANK_NAMES, rankIndex } from "../../cards/names.js";
import { h } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";

const RANKS = [..."A23456789TJQK"];

/** @type {import("../../puzzles/types.js").Remembered<import("./types.js").View>} */
export function remembered({ hand, pile, gone, buried, laid = [] }) {
  const seen = [...hand, ...pile, ...gone, ...buried, ...laid];
  const heads = RANKS.map((rank) =>
    h("th", { scope: "col", "aria-label": RANK_NAMES[rank] }, rankIndex(rank)),
  );
  const counts = RANKS.map((rank) => {
    const unseen = 4 - seen.filter((card) => card[0] === rank).length;
    return h("td", { class: unseen ? null : "none" }, String(unseen));
  });
  return [
    h(
      "table",
      { class: "card-count" },
      h("caption", {}, _("How many of each you have not seen")),
      h("tr", {}, ...heads),
      h("tr", {}, ...counts),
    ),
  ];
}
