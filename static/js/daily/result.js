/** In a daily deal's results: the score beside Hard's. */

import { call } from "../lib/api.js";
import { byId, h } from "../lib/dom.js";
import { _ } from "../lib/words.js";

const ASK_AGAIN = 2000;
const NOT_COUNTED = _("Your account has its own try at this deal, so this one does not count.");

/**
 * Asks until Hard has finished, which the day's first player may have to wait for.
 * @param {import("../table/types.js").TableMessage} message
 */
export async function showDailyResult(message) {
  const path = `/api/daily/${message.game}?day=${message.options.day}`;
  const { you } = await call("GET", path).catch(() => ({}));
  // A guest's table may have been brought to an account that has a try of its own.
  if (you && you.table !== byId("room").dataset.table) {
    byId("daily-result").replaceWith(h("p", { class: "help" }, NOT_COUNTED));
    return;
  }
  if (you) write("daily-score", you.score_text ?? _("No score"));
  if (you?.par_text) write("daily-par", you.par_text);
  else setTimeout(showDailyResult, ASK_AGAIN, message);
}

/**
 * Only if it differs, or a screen reader would say it again.
 * @param {string} id
 * @param {string} text
 */
function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}
