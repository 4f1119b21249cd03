/** Keeps a club's page up to date, by asking for it again and swapping the parts that changed. */

import { all, byId } from "../lib/dom.js";

const PARTS = "[data-fresh]";

/** Each part as the server last drew it. */
const drawn = new Map(all(PARTS).map((part) => [part.id, part.innerHTML]));
let [sent, answered] = [0, 0];

/**
 * @param {"now" | "all"} what "now" leaves out the standings.
 * @returns {Promise<string[]>} the ids of the parts that changed.
 */
export async function refresh(what) {
  const asked = ++sent;
  const answer = await fetch(`${location.pathname}?fresh=${what}`).catch(() => null);
  const text = await answer?.text().catch(() => null);
  // A site that is down, busy or out of reach will be asked again.
  if (!answer || text == null || answer.status >= 429 || asked < answered) return [];
  answered = asked;

  const page = new DOMParser().parseFromString(text, "text/html");
  if (page.getElementById("club")?.dataset.edition !== byId("club").dataset.edition) {
    location.reload();
    return [];
  }
  const changed = [...page.querySelectorAll(PARTS)].filter(
    (part) => drawn.get(part.id) !== part.innerHTML,
  );
  changed.forEach(swap);
  return changed.map((part) => part.id);
}

/** @param {Element} fresh */
function swap(fresh) {
  const part = byId(fresh.id);
  const focused = part.querySelector(":focus");
  drawn.set(fresh.id, fresh.innerHTML);
  part.replaceChildren(...fresh.childNodes);
  if (!focused) return;
  // The keyboard keeps its place: at the same control if that is still there, or else in its part.
  const same = [...part.querySelectorAll(focused.tagName)].find((each) =>
    focused.id
      ? each.id === focused.id
      : each.getAttribute("href") === focused.getAttribute("href"),
  );
  if (!part.hasAttribute("tabindex")) part.tabIndex = -1;
  (same instanceof HTMLElement ? same : part).focus({ preventScroll: true });
}
