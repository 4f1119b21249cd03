/** A phone's keyboard covers the page without resizing it, so the page must be told what is left. */

/** Less than any keyboard, and more than a browser's own bars. */
const LEAST_COVERED = 120;

/**
 * While a keyboard is up the element has the class `above-keyboard`, with `--seen-top` and
 * `--seen-height` for the strip of the page that still shows.
 * @param {HTMLElement} element
 */
export function keepAboveKeyboard(element) {
  const seen = window.visualViewport;
  if (!seen) return;
  const fit = () => {
    const typing = Boolean(element.querySelector("input:focus"));
    const covered = document.documentElement.clientHeight - seen.height * seen.scale;
    // It stays up while Send is pressed, or the button would move from under the finger.
    const up = covered > LEAST_COVERED && (typing || element.matches(".above-keyboard"));
    element.classList.toggle("above-keyboard", up);
    element.style.setProperty("--seen-top", `${seen.offsetTop}px`);
    element.style.setProperty("--seen-height", `${seen.height}px`);
  };
  seen.addEventListener("resize", fit);
  seen.addEventListener("scroll", fit);
  element.addEventListener("focusin", fit);
}
