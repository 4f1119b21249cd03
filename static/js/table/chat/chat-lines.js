/** Others' chat lines are buttons. Tab stops at one of them, and the arrows reach the rest. */

/** @type {Record<string, number>} */
const STEPS = { ArrowUp: -1, ArrowDown: 1 };

/** @param {HTMLElement} list */
export function stepThroughLines(list) {
  const lines = () => [...list.querySelectorAll("button")];
  const placeStop = () => {
    const all = lines();
    const stop = all.find((each) => each === document.activeElement) ?? all.at(-1);
    for (const each of all) each.tabIndex = each === stop ? 0 : -1;
  };
  new MutationObserver(placeStop).observe(list, { childList: true });
  list.addEventListener("focusin", placeStop);
  list.addEventListener("keydown", (event) => {
    if (!(event.target instanceof HTMLButtonElement && event.key in STEPS)) return;
    event.preventDefault();
    const all = lines();
    all[all.indexOf(event.target) + STEPS[event.key]]?.focus();
  });
}
