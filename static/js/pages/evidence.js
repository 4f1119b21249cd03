/** A report's hands, in the sentences of the table's own log. */

import { withCards } from "../cards/words.js";
import { byId, fill, h, pageData } from "../lib/dom.js";
import { describer } from "../table/describe.js";

/** @import { GameEvent } from "../table/types.js" */

/** @type {{game: string, hands: {names: Record<string, string>, events: GameEvent[]}[]}} */
const play = pageData("play");
const words = await import(`../games/${play.game}/words.js`);

const hands = play.hands.map(({ names, events }, index) => {
  const members = Object.entries(names).map(([seat, name]) => ({ seat: Number(seat), name }));
  /** @type {any} As much of a table as its sentences need. */
  const table = { members, former: [], you: null };
  const describe = describer(words, () => table);
  const sentences = events.flatMap((event) => describe(event, 0) ?? []);
  const heading = sentences.find(({ style }) => style === "heading");
  const lines = sentences
    .filter((each) => each !== heading)
    .map(({ text, style }) => h("li", { class: style }, ...withCards(text)));
  return h(
    "details",
    { open: index === play.hands.length - 1 },
    h("summary", {}, ...withCards(heading?.text ?? "A hand")),
    h("ol", { class: "told" }, ...lines),
  );
});
fill(byId("hands"), ...hands);
