/** On a page of several forms, saving one must not silently lose what was typed in another. */

import { _ } from "../lib/words.js";

const changed = new Set();
addEventListener("input", ({ target }) => {
  const form = target instanceof Element && target.closest(".staff-form");
  if (form) changed.add(form);
});
addEventListener("submit", (event) => {
  const other = [...changed].find((form) => form !== event.target);
  if (!other) return;
  const question = _("Your changes under “{form}” are not saved. Lose them?", {
    form: other.ariaLabel,
  });
  if (!confirm(question)) event.preventDefault();
});
