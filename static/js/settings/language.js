/** Changing the language from a page that has no footer, such as a table. */

import { csrfToken } from "../lib/api.js";
import { segments } from "../lib/controls.js";
import { toast } from "../lib/dialogs.js";
import { h, pageData } from "../lib/dom.js";
import { _, locale } from "../lib/words.js";

export function languageChoice() {
  /** @type {[code: string, name: string][]} */
  const languages = pageData("languages");
  const choices = languages.map(([code, name]) => ({
    label: name,
    lang: code,
    radio: {
      name: "language",
      checked: code === locale,
      onchange: () => choose(code).catch(failed),
    },
  }));
  const form = h("form", { class: "options" }, segments([_("Language")], choices));
  function failed() {
    form.reset();
    toast(_("That did not work. Try again."));
  }
  return form;
}

/** @param {string} language */
async function choose(language) {
  const response = await fetch("/language/", {
    method: "POST",
    // Or it would be answered with a page.
    headers: { Accept: "application/json", "X-CSRFToken": csrfToken() },
    body: new URLSearchParams({ language }),
  });
  if (!response.ok) throw new Error(`The site answered ${response.status}`);
  // It keeps what is typed, but would not leave the same page twice.
  history.replaceState({ ...history.state, reloadedFrom: [] }, "");
  await import("../upgrade/reload.js");
}
