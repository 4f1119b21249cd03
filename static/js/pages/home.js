import { goToTable, post } from "../lib/api.js";
import { ask, closeOnBackdrop, toast } from "../lib/dialogs.js";
import { all, byId, reloadWhenRestored } from "../lib/dom.js";
import { _, p_ } from "../lib/words.js";
import { OptionsForm } from "../options/form.js";
import { catalogue, lastOptions, playComputer, rememberOptions } from "../options/options.js";
import { chosenName, explainName } from "../players/name-field.js";

const dialog = byId("setup", HTMLDialogElement);
const form = byId("setup-form", HTMLFormElement);
const go = byId("setup-go", HTMLButtonElement);
const problem = byId("setup-error");
const [listSwitch] = all("[data-list]");
const listed = listSwitch.querySelector("input");

/**
 * @param {string} game
 * @param {string} mode
 */
function openSetup(game, mode) {
  const { name, options, presets } = catalogue[game];
  const chosen = new OptionsForm(byId("setup-options"), options[mode], lastOptions(game, mode), {
    presets,
  });
  byId("setup-title").textContent = name;
  go.textContent = mode === "friends" ? _("Open the table") : p_("start the game", "Deal");
  problem.textContent = "";
  // Never remembered, so that no table is listed by oversight.
  if (listed) listed.checked = false;
  listSwitch.hidden = mode !== "friends";
  for (const line of all("[data-crowd]"))
    line.hidden = mode !== "friends" || line.dataset.crowd !== game;
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (!chosen.finish()) return;
    const body = {
      game,
      mode,
      options: chosen.values,
      listed: listed?.checked,
      ...chosenName(form),
    };
    const went = await goToTable(go, "/api/tables", body, (error) => {
      problem.textContent = explainName(error, go) ? "" : error.message;
      if (error.code === "bad_options") chosen.unfold();
    });
    if (went) rememberOptions(game, mode, chosen.values);
  };
  dialog.showModal();
}

for (const button of all("[data-way]")) {
  const game = button.closest("[data-game]")?.getAttribute("data-game") ?? "";
  const { way } = button.dataset;
  button.addEventListener("click", () => {
    if (way === "practice" && button instanceof HTMLButtonElement) {
      playComputer(button, game);
    } else {
      openSetup(game, way === "friends" ? way : "practice");
    }
  });
}

/** @param {DOMStringMap} game */
function costOfLeaving(game) {
  if ("daily" in game) return _("You get no score, and there is no second try at this deal.");
  return "ring" in game
    ? _("Any chips that you have there leave with you, and the ledger keeps what you won or lost.")
    : _("You give up your seat, take the worst place still open, and earn nothing.");
}

for (const button of all("[data-leave]")) {
  button.addEventListener("click", async () => {
    const text = costOfLeaving(button.dataset);
    const question = { title: _("Leave this game?"), text, yes: _("Leave"), no: _("Keep it") };
    if (!("over" in button.dataset) && !(await ask(question))) return;
    post(`/api/tables/${button.dataset.leave}/leave`).then(
      () => location.reload(),
      (error) => toast(error.message),
    );
  });
}

// Not on `change`, which comes as the button is pressed and would move it from under the finger.
form.addEventListener("input", () => problem.replaceChildren());
closeOnBackdrop(dialog);
// The list of open games is out of date on a page restored by Back.
reloadWhenRestored();
