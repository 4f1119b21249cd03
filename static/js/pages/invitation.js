import { goToTable } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { chosenName, explainName } from "../players/name-field.js";

const form = byId("join", HTMLFormElement);

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const watch = event.submitter?.id === "join-watch";
  const button = byId(watch ? "join-watch" : "join-go", HTMLButtonElement);
  // An open table has a route of its own, which needs no code.
  const { route } = form.dataset;
  const body = {
    ...chosenName(form),
    watch,
    ...(!route && { code: location.pathname, wait: true }),
  };
  goToTable(button, route || "/api/join", body, (error) => {
    byId("join-error").textContent = explainName(error, button) ? "" : error.message;
  });
});
