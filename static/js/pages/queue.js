/** Waits in the ranked queue. Each look keeps the ticket alive, so a closed tab drops out. */

import { showOffer } from "../alerts/offer.js";
import { ApiError, call, post } from "../lib/api.js";
import { byId, redraw } from "../lib/dom.js";
import { count } from "../lib/words.js";

/** @typedef {{status: string, game?: string, table: {url: string} | null, waited?: number, others?: number, house?: boolean, let_down?: boolean, house_only?: boolean, missed?: boolean}} Ticket */

const PATH = "/api/queue";
const LOOK_EVERY = 1000;

const { game } = byId("queue").dataset;
const problem = byId("queue-error");
let searching = true;

/** @param {Ticket} ticket */
function show({ table, waited = 0, others = 0, house = false, ...ticket }) {
  problem.textContent = "";
  if (table) {
    searching = false;
    byId("others").textContent = "Match found";
    // Replaced, so that Back from the table does not queue again.
    location.replace(table.url);
    return;
  }
  byId("waited").textContent = `${Math.floor(waited / 60)}:${String(waited % 60).padStart(2, "0")}`;
  const company = others ? count(others, "other player is", "other players are") : "Nobody else is";
  redraw(byId("others"), company, () => [`${company} queuing`]);
  byId("house").hidden = !house;
  byId("let-down").hidden = !ticket.let_down;
  byId("house-only").hidden = !ticket.house_only;
}

/** @param {string} reason */
function stop(reason) {
  searching = false;
  problem.textContent = reason;
  byId("searching").hidden = byId("house").hidden = true;
  showOffer(false);
  byId("cancel").textContent = "Back to the games";
}

/** @param {unknown} error */
async function refused(error) {
  if (!(error instanceof ApiError)) throw error;
  if (["offline", "failed", "server_error", "in_progress", "no_house"].includes(error.code)) {
    problem.textContent = error.message;
    return;
  }
  stop(error.message);
  if (error.code !== "in_game") return;
  const { table } = await call("GET", PATH);
  Object.assign(byId("to-table"), { href: table?.url ?? "/", hidden: false });
}

/** @param {boolean} joined */
async function look(joined) {
  const path = document.hidden ? `${PATH}?hidden` : PATH;
  try {
    /** @type {Ticket} */
    let ticket = await (joined ? call("GET", path) : post(path, { game }));
    if (!searching) return;
    if (ticket.missed) {
      // Queuing again unasked could miss one match after another.
      searching = false;
      location.replace("?missed");
      return;
    }
    // A phone that slept has lost its place.
    if (ticket.status === "idle") ticket = await post(path, { game });
    if (ticket.game === game) show(ticket);
    else stop("You have joined another queue in another tab.");
  } catch (error) {
    await refused(error);
  }
  setTimeout(() => searching && look(true), LOOK_EVERY);
}

byId("play-house").addEventListener("click", () => post(`${PATH}/house`).then(show, refused));
byId("cancel").addEventListener("click", async (event) => {
  if (!searching) return;
  event.preventDefault();
  searching = false;
  // A match made in the same moment stands, and missing it would count against the player.
  const ticket = await call("DELETE", PATH).catch(() => null);
  location.replace(ticket?.table?.url ?? "/");
});
addEventListener("pagehide", () => searching && call("DELETE", PATH));
addEventListener("pageshow", (event) => event.persisted && location.reload());
showOffer(true);
look(false);
