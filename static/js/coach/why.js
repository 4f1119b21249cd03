/** The button that unfolds the coach's reasons. Few press it, so they are fetched only then. */

import { toast } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { _ } from "../lib/words.js";

/**
 * @param {import("./reasons.js").Reasons} reasons
 * @param {...import("../lib/dom.js").Child} about For a screen reader, where there are several.
 */
export function whyButton(reasons, ...about) {
  const button = h(
    "button",
    { class: "button why", "aria-haspopup": "dialog" },
    _("Why?"),
    ...about,
  );
  button.addEventListener("click", async (event) => {
    event.stopPropagation();
    const loaded = await import("./reasons.js").catch(() =>
      toast(_("Reload the page to see why.")),
    );
    // The wait may have seen a second tap, or the move made.
    if (button.getClientRects().length && !document.querySelector("dialog[open]")) {
      loaded?.openReasons(reasons);
    }
  });
  return button;
}
