/** The ranked queue's own page. */

import { showOffer } from "../alerts/offer.js";
import { byId, redraw, reloadWhenRestored } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { playComputer } from "../options/options.js";
import { company, Search, takeCarried, timeWaited } from "../ranked/search.js";

const game = byId("queue").dataset.game ?? "";
const problem = byId("queue-error");
const practise = byId("practise", HTMLButtonElement);

const search = new Search(game, {
  waiting(ticket) {
    problem.textContent = "";
    byId("waited").textContent = timeWaited(ticket);
    redraw(byId("others"), company(ticket), () => [company(ticket)]);
    byId("house").hidden = !ticket.house;
    byId("let-down").hidden = !ticket.let_down;
    byId("house-only").hidden = !ticket.house_only;
    practise.hidden = Boolean(ticket.house_only);
  },
  matched(url) {
    byId("others").textContent = _("Match found");
    // Replaced, so that Back from the table does not queue again.
    location.replace(url);
  },
  missed: () => location.replace("?missed"),
  trouble(message) {
    problem.textContent = message;
  },
  stopped(message, url) {
    problem.textContent = message;
    byId("searching").hidden = byId("house").hidden = practise.hidden = true;
    showOffer(false);
    byId("cancel").textContent = _("Back to the games");
    if (url) Object.assign(byId("to-table"), { href: url, hidden: false });
  },
});

byId("play-house").addEventListener("click", () => search.playTheHouse());
practise.addEventListener("click", () => playComputer(practise, game));
byId("cancel").addEventListener("click", async (event) => {
  if (!search.on) return;
  event.preventDefault();
  location.replace((await search.leave()) ?? "/");
});
addEventListener("pagehide", () => {
  if (!search.on) return;
  // The button rests while its table opens.
  if (practise.disabled) search.carry();
  else search.leave();
});
reloadWhenRestored();
// Come back to from practice, it must not start again there once it is cancelled here.
takeCarried();
showOffer(true);
search.look(false);
