import { count } from "../../lib/words.js";
import { Betting } from "./betting.js";
import { Felt } from "./felt.js";
import { outcomeOf } from "./words.js";

export { levelBoard } from "./level-board.js";
export { movesText, readings } from "./readings.js";
export { describe } from "./words.js";

/** @param {number} chips */
export const scoreText = (chips) => count(chips, "chip");

/** @type {import("../../table/types.js").GameModule["createTable"]} */
export function createTable(room) {
  const felt = new Felt(room);
  const betting = new Betting(room);
  return {
    draw: (message) => felt.draw(message),
    offer: (message) => betting.offer(message),
    whyIdle: ({ view }) => (view.seats[view.seat]?.all_in ? "You are all in" : "You folded"),
    homes: () => betting.homes,
    outcome: ({ view }) => (view.awards?.length ? outcomeOf(view.awards, room.who) : null),
  };
}
