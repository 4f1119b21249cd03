import { byId, fill, h } from "../lib/dom.js";

/** Fills the rules dialog from the rules page, the first time that it is opened. */
export async function loadRules() {
  const box = byId("rules-text");
  if (box.querySelector(".rules")) return;
  fill(box, h("p", { class: "muted" }, "Loading…"));
  const html = await fetch(`/rules/${byId("room").dataset.game}/`)
    .then((response) => response.text())
    .catch(() => "");
  const rules = new DOMParser().parseFromString(html, "text/html").querySelector(".rules");
  fill(box, rules ?? h("p", { class: "error" }, "The rules could not be loaded. Try again."));
}
