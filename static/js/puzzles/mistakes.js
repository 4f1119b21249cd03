/** The mistakes of a player's own review, to try again one after another. */

import { call, post } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { fail, pose } from "./board.js";

const api = `/api/tables/${byId("room").dataset.table}/mistakes`;

/**
 * @param {number} turn
 * @returns {Promise<import("./board.js").Question>}
 */
async function fetchQuestion(turn) {
  const { url, table, next_turn: later } = await call("GET", `${api}/${turn}`);
  history.replaceState(null, "", url);
  const next = later
    ? { label: _("Next mistake"), press: () => pose(fetchQuestion(later)).catch(fail) }
    : { label: _("Back to the review"), press: () => byId("back").click() };
  return {
    position: table,
    about: _("From your own game"),
    async answer(action) {
      const verdict = await post(`${api}/${turn}`, { action });
      return { verdict, note: _("This one is not rated."), next };
    },
  };
}

pose(fetchQuestion(Number(byId("puzzle").dataset.first))).catch(fail);
