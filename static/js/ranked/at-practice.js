/** The wait for ranked, in a strip above a practice game, and the call when a match is found. */

import { announce } from "../lib/announce.js";
import { openPanel, toast } from "../lib/dialogs.js";
import { byId, h } from "../lib/dom.js";
import { playSound } from "../lib/sound.js";
import { addStyles } from "../lib/styles.js";
import { _ } from "../lib/words.js";
import { catalogue } from "../options/options.js";
import { company, Search, takeCarried, timeWaited } from "./search.js";

/** Time to read the call, and well within the 20 seconds for which the table waits. */
const CALL_SECONDS = 5;

/** @param {string} game */
function wait(game) {
  const title = _("Ranked {game}", { game: catalogue[game].name });
  const clock = h("span", { role: "timer" });
  const news = h("span", { class: "queue-news" }, _("Keeping your place…"));
  const link = h("a", { href: `/ranked/${game}/` }, title);
  const cancel = h("button", { class: "button quiet" }, _("Stop waiting"));
  const words = h("p", {}, h("span", {}, link, " ", clock), news);
  const strip = h(
    "section",
    { class: "queue-strip", "aria-label": _("Ranked queue") },
    words,
    cancel,
  );

  /** @param {string} message */
  const end = (message) => {
    if (strip.matches(":focus-within")) byId("dock").focus();
    strip.remove();
    toast(message);
  };
  const search = new Search(game, {
    waiting(ticket) {
      clock.textContent = timeWaited(ticket);
      news.textContent = company(ticket) + (ticket.house ? `. ${_("The house is open")}` : "");
    },
    matched(url) {
      strip.remove();
      callTo(url, title);
    },
    missed: () => end(_("Your match came while you were away, so you are out of the queue.")),
    trouble() {
      news.textContent = _("Reconnecting…");
    },
    stopped: end,
  });

  cancel.addEventListener("click", async () => {
    if (!search.on) return;
    const url = await search.leave();
    if (url) search.page.matched(url);
    else end(_("You have left the queue."));
  });
  // The queue's own page takes the ticket over, with the time already waited.
  link.addEventListener("click", ({ ctrlKey, metaKey, shiftKey }) => {
    if (!(ctrlKey || metaKey || shiftKey)) search.on = false;
  });
  addEventListener("pagehide", () => {
    strip.remove();
    if (!search.on) return;
    // Nobody may be matched where they cannot be called. After Play again the search goes on.
    search.carry();
    search.leave();
  });

  addStyles("table/queue-strip.css").then(
    () => search.on && document.querySelector("main")?.before(strip),
  );
  announce(_("You are still waiting for {title}, and will be called.", { title }));
  search.look(true);
}

/**
 * Missing a match counts against the player, so every answer to the call leads there, or none.
 * @param {string} url
 * @param {string} title
 */
function callTo(url, title) {
  const words = _(
    "{title} starts in a moment. You can come back to this game from the home page.",
    { title },
  );
  const seat = h("button", { class: "button primary", autofocus: true }, _("Take your seat"));
  const panel = openPanel(_("Match found"), h("p", { id: "call", class: "muted" }, words), seat);
  panel.setAttribute("aria-describedby", "call");
  panel.addEventListener("close", () => location.assign(url));
  seat.addEventListener("click", () => panel.close());
  playSound("fanfare");
  // A hidden tab sends no `close` until it is seen again.
  if (document.hidden) location.assign(url);
  const timer = setTimeout(() => location.assign(url), CALL_SECONDS * 1000);
  addEventListener("pagehide", () => clearTimeout(timer));
  addEventListener("pageshow", () => panel.remove());
}

const carried = takeCarried();
if (carried && carried in catalogue) wait(carried);
