import { _ } from "../../lib/words.js";
import { Choices } from "./choices.js";
import { Felt } from "./felt.js";
import { Showdown } from "./showdown.js";
import { outcomeOf } from "./words.js";

export { movesText, readings } from "./readings.js";
export { describe, livesText as scoreText } from "./words.js";

/** @type {import("../../table/types.js").GameModule["createTable"]} */
export function createTable(room) {
  const felt = new Felt(room);
  const choices = new Choices(room, felt.board);
  const showdown = new Showdown(room);
  return {
    draw(message) {
      felt.draw(message);
      showdown.draw(message);
    },
    offer: (message) => choices.offer(message),
    whyIdle: () => _("Your hand is locked"),
    homes: () => choices.homes,
    outcome: (message) => outcomeOf(message, room.who),
  };
}
