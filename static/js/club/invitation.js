import { goToTable } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { chosenName, explainName } from "../players/name-field.js";

const form = byId("join", HTMLFormElement);
const go = byId("join-go", HTMLButtonElement);

form.addEventListener("submit", (event) => {
  event.preventDefault();
  goToTable(go, "/api/clubs/join", { code: form.dataset.code, ...chosenName(form) }, (error) => {
    byId("join-error").textContent = explainName(error, go) ? "" : error.message;
  });
});
