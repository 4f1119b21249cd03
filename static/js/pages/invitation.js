import { goToTable } from "../lib/api.js";
import { byId } from "../lib/dom.js";

const form = byId("join", HTMLFormElement);
const go = byId("join-go", HTMLButtonElement);

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const name = new FormData(form).get("name");
  const body = { code: location.pathname, name, watch: form.hasAttribute("data-watch") };
  goToTable(go, "/api/join", body, (error) => {
    byId("join-error").textContent = error.message;
    if (error.code === "full") {
      form.toggleAttribute("data-watch", true);
      go.textContent = "Watch";
    }
  });
});
