import { byId, fill, h } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";

/** Fills the rules dialog with those in force at this table, which a host may yet change. */
export async function loadRules() {
  const box = byId("rules-text");
  const { game, table } = byId("room").dataset;
  const before = box.querySelector(".rules");
  if (!before) fill(box, h("p", { class: "muted" }, _("Loading…")));
  const html = await fetch(`/rules/${game}/?table=${table}`)
    .then((response) => response.text())
    .catch(() => "");
  const rules = new DOMParser().parseFromString(html, "text/html").querySelector(".rules");
  if (before && (!rules || rules.textContent === before.textContent)) return;
  fill(box, rules ?? h("p", { class: "error" }, _("The rules could not be loaded. Try again.")));
}
