import { goToTable } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { chosenName, explainName } from "../lib/name-field.js";

const form = byId("join", HTMLFormElement);
const go = byId("join-go", HTMLButtonElement);

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const body = {
    code: location.pathname,
    ...chosenName(form),
    watch: form.hasAttribute("data-watch"),
  };
  goToTable(go, "/api/join", body, (error) => {
    byId("join-error").textContent = explainName(error, go) ? "" : error.message;
    if (error.code === "full") {
      form.toggleAttribute("data-watch", true);
      go.textContent = "Watch";
    }
  });
});
