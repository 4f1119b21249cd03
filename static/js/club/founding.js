import { goToTable } from "../lib/api.js";
import { byId, reloadWhenRestored } from "../lib/dom.js";

document.getElementById("found")?.addEventListener("submit", (event) => {
  event.preventDefault();
  const name = byId("club-name", HTMLInputElement);
  goToTable(byId("found-go", HTMLButtonElement), "/api/clubs", { name: name.value }, (error) => {
    byId("found-error").textContent = error.message;
    name.focus();
  });
});

// Restored by Back, the page would lack the new club and offer to found it again.
reloadWhenRestored();
