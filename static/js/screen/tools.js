/** The screen's only buttons. They show while someone is at the pointer or the remote. */

import { byId } from "../lib/dom.js";
import { _ } from "../lib/words.js";

const SHOWN_FOR = 5000;

const button = byId("full-screen");
/** @type {number | undefined} */
let resting;

function stir() {
  document.body.classList.add("stirred");
  clearTimeout(resting);
  resting = setTimeout(() => document.body.classList.remove("stirred"), SHOWN_FOR);
}

for (const sign of ["pointermove", "pointerup", "keydown", "focusin"]) addEventListener(sign, stir);
stir();

// An iPhone has no full screen for a page.
button.hidden = !document.fullscreenEnabled;
button.addEventListener("click", () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen(),
);
document.addEventListener("fullscreenchange", () => {
  button.textContent = document.fullscreenElement ? _("Leave full screen") : _("Full screen");
});
