/** Seats the players, and lends the felt to the game's own module. */

import { all, byId, fill, h, redraw } from "../../lib/dom.js";
import { Seat } from "./seat.js";

/** @import { GameModule, Room, TableMessage } from "../types.js" */

/** Where the opponents sit, clockwise from the viewer, by how many they are. */
const SPOTS = [
  "top",
  "left-high right-high",
  "left-middle top right-middle",
  "left-low left-high right-high right-low",
  "left-low left-high top right-high right-low",
  "left-low left-middle top-left top-right right-middle right-low",
  "left-low left-middle left-high top right-high right-middle right-low",
  "left-low left-middle left-high top-left top-right right-high right-middle right-low",
  "left-low left-middle left-high top-left top top-right right-high right-middle right-low",
];

/** @type {Seat[]} */
let seats = [];

/**
 * Again whenever the viewer's seat changes, since theirs is the one at the bottom.
 * @param {GameModule} game
 * @param {Pick<TableMessage, "options" | "seat">} message
 * @param {Pick<Room, "controls" | "play" | "send" | "shortcut" | "who">} hands What moves are made with.
 */
export function setScene(game, { options, seat }, hands) {
  const [scene, headline] = [byId("scene"), byId("headline")];
  for (const each of seats) each.clock.stop();
  for (const part of all("#scene > :not(.felt, #centre)")) part.remove();
  fill(hands.controls);
  fill(byId("centre"));
  byId("centre").inert = false;
  seats = arrangeSeats(scene, Number(options.seats), seat ?? 0, game.anticlockwise);
  const table = game.createTable({
    ...hands,
    handLimit: Number(options.hands ?? 0),
    seats,
    own: seats.find(({ number }) => number === seat),
    scene,
    centre: byId("centre"),
    headline: (title, detail) =>
      redraw(headline, [title, detail], () => [h("strong", {}, title), h("span", {}, detail)]),
  });
  return { seats, table };
}

/**
 * For a page on which nobody plays.
 * @param {GameModule} game
 * @param {TableMessage} message
 * @param {Room["who"]} who
 */
export function setSceneToWatch(game, message, who) {
  const nothing = () => {};
  return setScene(game, message, { controls: h("div"), play: nothing, shortcut: nothing, who });
}

/**
 * @param {HTMLElement} scene
 * @param {number} count
 * @param {number} viewer The seat to put at the bottom.
 * @param {boolean} [anticlockwise]
 */
function arrangeSeats(scene, count, viewer, anticlockwise) {
  const others = SPOTS[count - 2].split(" ");
  const spots = ["bottom", ...(anticlockwise ? others.reverse() : others)];
  const arranged = spots.map(
    (_spot, seat) => new Seat(seat, spots[(seat - viewer + count) % count]),
  );
  scene.dataset.seats = String(count);
  scene.append(...arranged.map((seat) => seat.element));
  return arranged;
}
