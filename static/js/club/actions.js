/** Asking the site to change a club. */

import { ApiError, call } from "../lib/api.js";
import { ask, toast } from "../lib/dialogs.js";
import { byId } from "../lib/dom.js";
import { _ } from "../lib/words.js";

export const clubId = byId("club").dataset.club;

/**
 * @param {string} method
 * @param {string} path Under the club's own route.
 * @param {object} [body]
 * @param {Element | null} [form] Where to say why it was refused, in place of a toast.
 * @returns {Promise<boolean>} whether it was done.
 */
export async function change(method, path, body, form) {
  const problem = form?.querySelector(".error[role=alert]:not(.options *)");
  problem?.replaceChildren();
  try {
    await call(method, `/api/clubs/${clubId}${path}`, body);
    return true;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (problem) problem.textContent = error.message;
    else toast(error.message);
    return false;
  }
}

/**
 * For buttons that may be drawn later.
 * @param {string} selector
 * @param {(button: HTMLButtonElement) => unknown} act
 */
export function onPress(selector, act) {
  addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest(selector);
    if (button instanceof HTMLButtonElement) act(button);
  });
}

/** @param {string} text What leaving means. */
export async function leave(text) {
  const sure = await ask({ title: _("Leave this club?"), text, yes: _("Leave"), no: _("Stay") });
  if (sure && (await change("POST", "/leave"))) location.replace("/clubs/");
}
