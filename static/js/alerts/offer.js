/** The quiet offer of alerts, where they would help. Once it is answered it is not made again. */

import { byId, siteName } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { _ } from "../lib/words.js";

/** Why this browser can have no notifications, if it cannot. */
export function obstacle() {
  if (!isSecureContext) return _("Notifications need HTTPS, and this site is on plain HTTP.");
  if (Reflect.get(navigator, "standalone") === false)
    return _(
      "For notifications on an iPhone or iPad, tap Share, then Add to Home Screen, and open {site} from there.",
      { site: siteName },
    );
  return "PushManager" in window ? "" : _("This browser has no notifications.");
}

const unanswered = () => !recall("alerts") && window.Notification?.permission !== "denied";
export const mayOffer = () => unanswered() && !obstacle();

/** @param {boolean} helps */
export function showOffer(helps) {
  // A browser denies notifications to plain HTTP by itself, so that is no answer.
  byId("alerts-offer").hidden = !helps || !(obstacle() ? !recall("alerts") : unanswered());
  if (obstacle()) byId("alerts-why").textContent = obstacle();
  byId("alerts-yes").hidden = Boolean(obstacle());
  byId("alerts-yes").onclick = acceptOffer;
  byId("alerts-no").onclick = putAway;
}

export async function acceptOffer() {
  putAway();
  // Before anything is fetched, as a browser asks only in answer to a press.
  const asked = Notification.requestPermission();
  (await import("./panel.js")).followOffer(asked);
}

function putAway() {
  if (!recall("alerts")) remember("alerts", "off");
  const offer = byId("alerts-offer");
  // The focus must not be lost with it.
  if (offer.matches(":focus-within") && offer.parentElement) {
    offer.parentElement.tabIndex = -1;
    offer.parentElement.focus({ preventScroll: true });
  }
  offer.hidden = true;
}
