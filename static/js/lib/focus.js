/** Keeping the keyboard's place while the page changes around it. */

/** @type {Element | null} */
let last = null;

addEventListener("focusin", ({ target }) => {
  if (target instanceof Element) last = target;
});

/** @param {Element} element */
export const reachable = (element) =>
  element.getClientRects().length > 0 && !element.closest("[inert]");

/**
 * Not `disabled`, which would drop the focus between one turn and the next.
 * @param {Element} button
 * @param {boolean} open
 */
export function enable(button, open) {
  button.setAttribute("aria-disabled", String(!open));
}

/** @param {Element} button */
export const enabled = (button) => button.getAttribute("aria-disabled") !== "true";

/**
 * If what had the focus has gone, gives it to the first of these that is there.
 * @param {HTMLElement[]} homes
 * @param {HTMLElement} waitingPlace Holds it until one of them is.
 */
export function rescueFocus(homes, waitingPlace) {
  const waiting = document.activeElement === waitingPlace;
  if (!last || (reachable(last) && !waiting)) return;
  (homes.find(reachable) ?? waitingPlace).focus({ preventScroll: true });
}
