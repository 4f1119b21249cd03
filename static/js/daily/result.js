/** In a daily deal's results: the score beside Hard's. */

import { call } from "../lib/api.js";
import { byId } from "../lib/dom.js";

const ASK_AGAIN = 2000;

/**
 * Asks until Hard has finished, which the day's first player may have to wait for.
 * @param {import("../table/types.js").TableMessage} message
 */
export async function showDailyResult(message) {
  const path = `/api/daily/${message.game}?day=${message.options.day}`;
  const { you } = await call("GET", path).catch(() => ({}));
  if (you) {
    const own = you.table === byId("room").dataset.table && you.score_text;
    write("daily-score", own || "No score");
    if (you.par_text) write("daily-par", you.par_text);
  }
  if (!you?.par_text) setTimeout(showDailyResult, ASK_AGAIN, message);
}

/**
 * Only if it differs, or a screen reader would say it again.
 * @param {string} id
 * @param {string} text
 */
function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}
