import { copy, isLocal } from "../../lib/clipboard.js";
import { toast } from "../../lib/dialogs.js";
import { all, byId, siteName } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";

/** @typedef {{code: string | null, invite_url: string | null}} Invite */

/**
 * @param {Invite} address
 * @param {HTMLElement} button
 */
export async function copyInvite({ invite_url: url, code }, button) {
  toast(
    url && (await copy(url, button))
      ? _("Link copied")
      : _("Could not copy. The code is {code}.", { code: code ?? "" }),
  );
}

/** @param {Invite} address */
export function bindInvite(address) {
  const url = address.invite_url;
  if (!url) return;
  for (const button of all("[data-copy-invite]")) {
    button.addEventListener("click", () => copyInvite(address, button));
  }
  const field = byId("invite-url", HTMLInputElement);
  field.addEventListener("focus", () => field.select());

  const share = byId("share");
  share.hidden = !navigator.share;
  share.addEventListener("click", () => {
    const title = _("Cards at {site}", { site: siteName });
    // Closing the share sheet rejects, and is no fault.
    navigator.share({ title, url }).catch(() => {});
  });
  byId("local-only").hidden = !isLocal(url);
}
