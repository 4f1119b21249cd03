/**
 * Holds a press that comes before the page's modules have run, and makes it again once they have.
 * It is no module itself, so that it runs before any button is drawn.
 */
{
  /** @type {HTMLButtonElement | undefined} The last, so that a double tap counts once. */
  let pressed;

  /** @param {MouseEvent} event Enter in a form's field comes as a click on its button too. */
  const hold = (event) => {
    const button = event.target instanceof Element && event.target.closest("button");
    if (!button) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    pressed = button;
  };

  addEventListener("click", hold, true);
  addEventListener("DOMContentLoaded", () => {
    removeEventListener("click", hold, true);
    pressed?.click();
  });
}
