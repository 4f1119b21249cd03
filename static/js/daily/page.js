/** The daily deal's page: starting it, and sharing the score. */

import { goToTable } from "../lib/api.js";
import { copy } from "../lib/clipboard.js";
import { toast } from "../lib/dialogs.js";
import { byId, reloadWhenRestored } from "../lib/dom.js";
import { _ } from "../lib/words.js";

const play = document.getElementById("play-daily");
if (play instanceof HTMLButtonElement) {
  play.addEventListener("click", () =>
    goToTable(play, `/api/daily/${play.dataset.game}`, {}, (error) => toast(error.message)),
  );
}

const share = document.getElementById("share-daily");
share?.addEventListener("click", async () => {
  const text = byId("line-to-share").textContent ?? "";
  // Closing the share sheet rejects, and is no fault.
  if (navigator.share) navigator.share({ text }).catch(() => {});
  else
    toast((await copy(text, share)) ? _("Copied") : _("Could not copy. Select the line instead."));
});

// A page restored by Back would offer a deal that has since been played.
reloadWhenRestored();
