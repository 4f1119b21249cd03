import { goToTable, post } from "../lib/api.js";
import { ask, closeOnBackdrop, toast } from "../lib/dialogs.js";
import { all, byId } from "../lib/dom.js";
import { chosenName, explainName } from "../lib/name-field.js";
import { catalogue, lastOptions, OptionsForm, rememberOptions } from "../lib/options.js";

const dialog = byId("setup", HTMLDialogElement);
const form = byId("setup-form", HTMLFormElement);
const go = byId("setup-go", HTMLButtonElement);
const problem = byId("setup-error");

/**
 * @param {string} game
 * @param {string} mode
 */
function openSetup(game, mode) {
  const { name, options } = catalogue[game];
  const chosen = new OptionsForm(byId("setup-options"), options[mode], lastOptions(game, mode));
  byId("setup-title").textContent = name;
  go.textContent = mode === "friends" ? "Open the table" : "Deal";
  problem.textContent = "";
  form.onsubmit = (event) => {
    event.preventDefault();
    rememberOptions(game, mode, chosen.values);
    const body = { game, mode, options: chosen.values, ...chosenName(form) };
    goToTable(go, "/api/tables", body, (error) => {
      problem.textContent = explainName(error, go) ? "" : error.message;
    });
  };
  dialog.showModal();
}

for (const button of all("[data-way]")) {
  const game = button.closest("[data-game]")?.getAttribute("data-game") ?? "";
  const { way } = button.dataset;
  button.addEventListener("click", () => {
    if (way === "practice" && button instanceof HTMLButtonElement) {
      const body = { game, mode: way, options: lastOptions(game, way) };
      goToTable(button, "/api/tables", body, (error) => toast(error.message));
    } else {
      openSetup(game, way === "friends" ? way : "practice");
    }
  });
}

for (const button of all("[data-leave]")) {
  button.addEventListener("click", async () => {
    const text = "You give up your seat, take the worst place still open, and earn nothing.";
    const question = { title: "Leave this game?", text, yes: "Leave", no: "Keep it" };
    if (!("over" in button.dataset) && !(await ask(question))) return;
    post(`/api/tables/${button.dataset.leave}/leave`).then(
      () => location.reload(),
      (error) => toast(error.message),
    );
  });
}

closeOnBackdrop(dialog);
// The list of open games is out of date on a page restored by Back.
addEventListener("pageshow", (event) => event.persisted && location.reload());
