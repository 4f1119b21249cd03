/** A club's page. */

import { showOffer } from "../alerts/offer.js";
import { announce } from "../lib/announce.js";
import { goToTable } from "../lib/api.js";
import { closeOnBackdrop, toast } from "../lib/dialogs.js";
import { all, byId, pageData } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { catalogue } from "../options/options.js";
import { presetOf, summaryOf } from "../options/structure.js";
import { bindInvite } from "../table/people/invite.js";
import { change, clubId, onPress } from "./actions.js";
import { refresh } from "./fresh.js";
import { showTimes } from "./times.js";

const LOOK_EVERY = 5000;

/** The standings may have changed since they were drawn. */
let behind = false;

async function look() {
  if (document.hidden) return;
  const known = openNow();
  const what = behind ? "all" : "now";
  const changed = await refresh(what);
  behind = changed.includes("open-now") && what === "now";
  showTimes();
  if (changed.includes("club-rules")) showTerms();
  if (openNow().some((id) => !known.includes(id)))
    announce(_("There is a new game under Open now."));
  if (behind) await look();
}

/** After time away, in which a game may have come and gone. */
function catchUp() {
  behind = true;
  return look();
}

const openNow = () => all("#open-now .line-words").map(({ id }) => id);

/** Under each game, its seats and whatever else the club has made its own. */
function showTerms() {
  for (const [game, rules] of Object.entries(pageData("rules"))) {
    const { options, presets } = catalogue[game];
    const preset = presetOf(presets, options.friends, rules);
    const usual = summaryOf(options.friends, {}).map(String);
    const listed = options.friends.filter(({ structural }) => !(preset && structural));
    const seats = options.friends.find(({ name }) => name === "seats");
    const terms = summaryOf(listed, rules)
      .filter((term) => term[0] === seats?.label || !usual.includes(String(term)))
      .map((term) => term.join(": ").replaceAll(" ", "\u00a0"));
    byId(`terms-${game}`).textContent = [preset?.name, ...terms].filter(Boolean).join(" · ");
  }
}

/** @param {Error} error */
function refused({ message }) {
  toast(message);
  look();
}

onPress("[data-open]", (button) => {
  const { open: game = "" } = button.dataset;
  const body = { game, mode: "friends", club: clubId, options: pageData("rules")[game] };
  goToTable(button, "/api/tables", body, refused);
});
onPress("[data-join]", (button) => {
  goToTable(button, "/api/join", { code: button.dataset.join, wait: true }, refused);
});
onPress("[data-enter]", (button) => {
  goToTable(button, "/api/tournaments/join", { code: button.dataset.enter }, refused);
});
onPress("[data-reply]", async ({ dataset: { reply } }) => {
  await change("POST", "/reply", { reply });
  look();
});
onPress("#open-invite", () => byId("invite-dialog", HTMLDialogElement).showModal());
onPress("[data-rules]", async ({ dataset: { rules: game = "" } }) => {
  (await import("./rules-form.js")).openRulesForm(game, look);
});
onPress("[data-plan]", async ({ dataset }) => {
  (await import("./night-form.js")).openNightForm(dataset, look);
});

bindInvite(pageData("invite"));
document.querySelectorAll("dialog").forEach(closeOnBackdrop);
showTerms();
showOffer(true);
// The way to a link that has just been renewed.
if (location.hash === "#invite-dialog") {
  history.replaceState(null, "", location.pathname);
  document.getElementById("open-invite")?.click();
}
setInterval(look, LOOK_EVERY);
document.addEventListener("visibilitychange", catchUp);
