/** The one way to a screen reader's ear, so that nothing is said twice or out of order. */

import { all, byId, h } from "./dom.js";

const KEPT = 30;
/** A live region says nothing of what it held when the reader first noticed it. */
const NOTICED_AFTER = 150;

/** @type {string[]} */
const unsaid = [];

/** @param {string} text */
export function announce(text) {
  if (unsaid.push(text) === 1) speak();
}

function speak() {
  // All that lies behind an open dialog is inert, and silent.
  const dialog = all("dialog[open]").at(-1);
  const region = dialog ? dialog.querySelector(".spoken") : byId("spoken");
  if (!region) {
    dialog?.append(h("div", { class: "spoken unseen", role: "log", "aria-live": "polite" }));
    setTimeout(speak, NOTICED_AFTER);
    return;
  }
  region.append(...unsaid.splice(0).map((text) => h("p", {}, text)));
  for (const old of [...region.children].slice(0, -KEPT)) old.remove();
}
