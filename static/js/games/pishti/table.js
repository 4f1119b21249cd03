import { Felt } from "./felt.js";
import { Hand } from "./hand.js";
import { TallySheet } from "./tally.js";
import { outcomeOf } from "./words.js";

export { movesText, readings } from "./readings.js";
export { describe, pointsText as scoreText } from "./words.js";

/** As it is played in Turkey. */
export const anticlockwise = true;

/** @type {import("../../table/types.js").GameModule["createTable"]} */
export function createTable(room) {
  const felt = new Felt(room);
  const hand = new Hand(room);
  const tally = new TallySheet(room);
  return {
    draw(message) {
      felt.draw(message);
      tally.draw(message);
    },
    offer: (message) => hand.offer(message),
    homes: () => hand.homes,
    outcome: (message) => outcomeOf(message, room.who),
  };
}
