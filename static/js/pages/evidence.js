/** A report's hands, in the sentences of the table's own log. */

import { withCards } from "../cards/words.js";
import { byId, fill, h, pageData } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { describer } from "../table/telling/describe.js";
import { logLine } from "../table/telling/log.js";

/** @import { GameEvent } from "../table/types.js" */

/**
 * @typedef {Record<string, string>} Names By seat.
 * @typedef {{names: Names, names_after: Names, events: GameEvent[]}} Hand
 */

/** @type {{game: string, hands: Hand[], members: {id: number, name: string}[]}} */
const play = pageData("play");
const game = await import(`../games/${play.game}/table.js`);

/** @param {Names} names */
function describerFor(names) {
  const seated = Object.entries(names).map(([seat, name]) => ({
    id: `seat ${seat}`,
    seat: Number(seat),
    name,
  }));
  const members = [...seated, ...play.members.map((each) => ({ ...each, seat: null }))];
  /** @type {any} As much of a table as its sentences need. */
  const table = { members, former: [], you: null };
  return describer(game, () => table);
}

const hands = play.hands.map(({ names, names_after: after, events }, index) => {
  const [during, afterwards] = [names, after].map(describerFor);
  const entry = events.findIndex(({ kind }) => kind === "enter");
  const sentences = events.flatMap(
    (event, at) => (entry >= 0 && at >= entry ? afterwards : during)(event, 0) ?? [],
  );
  const heading = sentences.find(({ style }) => style === "heading");
  const lines = sentences.filter((each) => each !== heading).map(logLine);
  return h(
    "details",
    { open: index === play.hands.length - 1 },
    h("summary", {}, ...withCards(heading?.text ?? _("A hand"))),
    h("ol", { class: "told" }, ...lines),
  );
});
fill(byId("hands"), ...hands);
