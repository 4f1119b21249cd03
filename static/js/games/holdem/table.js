import { n_ } from "../../lib/words.js";
import { benchOf } from "./bench.js";
import { Betting } from "./betting.js";
import { Felt } from "./felt.js";
import { Level } from "./level.js";
import { whyIdle } from "./seat-words.js";
import { outcomeOf } from "./words.js";

export { levelBoard } from "./level-board.js";
export { movesText, readings, remark } from "./readings.js";
export { describe } from "./words.js";

export const loadRecentHands = () => import("./recent-hands.js");

/** @param {number} chips */
export const scoreText = (chips) => n_("{count} chip", "{count} chips", chips);

/** @type {import("../../table/types.js").GameModule["createTable"]} */
export function createTable(room) {
  const felt = new Felt(room);
  const level = new Level(room);
  const betting = new Betting(room);
  return {
    draw: (message) => felt.draw(message),
    offer(message) {
      // The level follows the table, even while the felt stays on the last hand.
      level.show(message);
      betting.offer(message);
    },
    whyIdle: ({ view }) => whyIdle(view),
    bench: benchOf,
    homes: () => betting.homes,
    outcome: ({ view }) =>
      view.awards?.length ? outcomeOf(view.awards, view.seat, room.who) : null,
  };
}
