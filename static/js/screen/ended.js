import { byId } from "../lib/dom.js";

/**
 * Says why the screen has nothing more to show.
 * @param {string} heading
 * @param {string} text
 */
export function showEnded(heading, text) {
  delete document.body.dataset.phase;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  byId("ended-title").textContent = heading;
  byId("ended-text").textContent = text;
  byId("room").hidden = byId("connection").hidden = true;
  byId("ended").hidden = false;
}
