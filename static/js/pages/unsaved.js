/** On a page of several forms, saving one must not silently lose what was typed in another. */

const changed = new Set();
addEventListener("input", ({ target }) => {
  const form = target instanceof Element && target.closest(".staff-form");
  if (form) changed.add(form);
});
addEventListener("submit", (event) => {
  const other = [...changed].find((form) => form !== event.target);
  if (other && !confirm(`Your changes under “${other.ariaLabel}” are not saved. Lose them?`))
    event.preventDefault();
});
