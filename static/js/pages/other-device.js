/** Shows a guest their link for another device. See templates/parts/other_device.html. */

import { post } from "../lib/api.js";
import { copy, isLocal } from "../lib/clipboard.js";
import { toast } from "../lib/dialogs.js";
import { byId } from "../lib/dom.js";
import { _, n_ } from "../lib/words.js";

const opener = byId("other-device");
const dialog = byId("device-link", HTMLDialogElement);
const field = byId("device-link-url", HTMLInputElement);
const copier = byId("device-link-copy");
const renew = byId("device-link-renew");
/** @type {number | undefined} */
let expiry;
let asking = false;

/**
 * @param {"asking" | "ready" | "none"} state
 * @param {string} note
 */
function show(state, note) {
  byId("device-link-note").textContent = note;
  byId("device-link-ready").hidden = state !== "ready";
  renew.hidden = state !== "none";
  if (dialog.open && state !== "asking")
    (state === "ready" ? copier : renew).focus({ preventScroll: true });
}

async function makeLink() {
  // Of two links asked for together, the one shown might be the one replaced.
  if (asking) return;
  asking = true;
  clearTimeout(expiry);
  show("asking", _("Making your link…"));
  try {
    const { url, qr, expires_in } = await post("/api/device-link", { table: opener.dataset.table });
    field.value = url;
    byId("device-link-qr", HTMLImageElement).src = `data:image/svg+xml,${encodeURIComponent(qr)}`;
    byId("device-link-local").hidden = !isLocal(url);
    show(
      "ready",
      n_(
        "Scan this or open the link there. It works once, within {count} minute.",
        "Scan this or open the link there. It works once, within {count} minutes.",
        expires_in / 60,
      ),
    );
    expiry = setTimeout(() => show("none", _("That link has expired.")), expires_in * 1000);
  } catch (error) {
    show("none", /** @type {Error} */ (error).message);
  }
  asking = false;
}

// Inside the table's menu, it would vanish while still modal if the menu were closed.
document.body.append(dialog);
opener.addEventListener("click", () => {
  dialog.showModal();
  makeLink();
});
renew.addEventListener("click", makeLink);
field.addEventListener("focus", () => field.select());
copier.addEventListener("click", async () => {
  toast(
    (await copy(field.value, copier)) ? _("Link copied") : _("Could not copy. Select the link."),
  );
});
