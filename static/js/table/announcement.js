/** What staff announce, in a strip above a table. It is loaded only when there is something. */

import { announce } from "../lib/announce.js";
import { tell } from "../lib/dialogs.js";
import { h, icon } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { addStyles } from "../lib/styles.js";
import { _ } from "../lib/words.js";

/** How long a dismissal holds, so that next week's restart is told of again. */
const DISMISSED_FOR = 3_600_000;

await addStyles("table/announcement.css");

let spoken = "";

/** @param {string[]} messages */
export function show(messages) {
  document.getElementById("announcement")?.remove();
  const text = messages.join(" ");
  const dismissed = /** @type {{text: string, at: number} | null} */ (recall("dismissed"));
  if (!text || (dismissed?.text === text && Date.now() - dismissed.at < DISMISSED_FOR)) return;
  const dismiss = () => {
    remember("dismissed", { text, at: Date.now() });
    strip.remove();
    document.getElementById("dock")?.focus();
  };
  const strip = h(
    "aside",
    { id: "announcement", class: "announcement", "aria-label": _("Announcement") },
    // It may be cut short, and a tap gives the whole.
    h("button", { onclick: () => tell(_("Announcement"), text) }, h("span", { dir: "auto" }, text)),
    h(
      "button",
      { class: "icon-button", "aria-label": _("Dismiss"), onclick: dismiss },
      icon("close"),
    ),
  );
  document.querySelector("main")?.before(strip);
  if (text !== spoken) announce(text);
  spoken = text;
}
