import { goToTable } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { chosenName, explainName } from "../lib/name-field.js";

const form = byId("join", HTMLFormElement);

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const watch = event.submitter?.id === "join-watch";
  const button = byId(watch ? "join-watch" : "join-go", HTMLButtonElement);
  const body = { code: location.pathname, ...chosenName(form), watch, wait: true };
  goToTable(button, "/api/join", body, (error) => {
    byId("join-error").textContent = explainName(error, button) ? "" : error.message;
  });
});
