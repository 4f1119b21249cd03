/** The itemised score that ends a deal. */

import { withCards } from "../../cards/words.js";
import { h } from "../../lib/dom.js";
import { playSound } from "../../lib/sound.js";
import { _, p_ } from "../../lib/words.js";
import { Sheet } from "../../table/scene/overlays.js";
import { sideName, sidesInOrder } from "./words.js";

/** @import { Room } from "../../table/types.js" */
/** @import { Message, Tally } from "./types.js" */

/** @type {[string, keyof Tally][]} */
const ITEMS = [
  [_("Most cards"), "most_cards"],
  [_("Aces"), "aces"],
  [_("Jacks"), "jacks"],
  ["[2c]", "two_of_clubs"],
  ["[Td]", "ten_of_diamonds"],
  [_("Pishtis"), "pishtis"],
];

export class TallySheet {
  #sheet = new Sheet();

  /** @param {Room} room */
  constructor(room) {
    this.room = room;
  }

  /** @param {Message} message */
  draw({ view, events }) {
    const { tally } = view;
    if (!tally) {
      this.#sheet.hide();
      return;
    }
    const sides = sidesInOrder(view);
    const names = sides.map((side) =>
      h("th", { scope: "col" }, sideName(view, side, this.room.who)),
    );
    /** @param {keyof Tally} item */
    const every = (item) => sides.map((side) => tally[side][item]);
    const items = ITEMS.map(([name, item]) => {
      if (item === "most_cards") return row(name, every(item), every("cards"));
      return row(item === "pishtis" && view.records ? _("Pishtis, bluffs") : name, every(item));
    });
    const totals = sides.map((side) => view.sides[side].total);
    this.#sheet.show(
      "tally",
      _("Deal {number}", { number: view.hand_no }),
      h(
        "table",
        { "data-sides": sides.length },
        h("thead", {}, h("tr", {}, h("td"), ...names)),
        h("tbody", {}, ...items),
        h(
          "tfoot",
          {},
          row(_("This deal"), every("total")),
          view.target > 0 && row(p_("all the deals", "Match"), totals),
        ),
      ),
    );
    if (events.some(({ kind }) => kind === "tally")) playSound("chips");
  }
}

/**
 * @param {string} name
 * @param {number[]} points
 * @param {number[]} [counts] What the points are for.
 */
function row(name, points, counts) {
  const cells = points.map((each, at) =>
    h(
      "td",
      { class: each ? "" : "muted" },
      String(each),
      counts && h("small", {}, ` (${counts[at]})`),
    ),
  );
  return h("tr", {}, h("th", { scope: "row" }, ...withCards(name)), ...cells);
}
