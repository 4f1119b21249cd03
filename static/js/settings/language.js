/** Changing the language from a page that has no footer, such as a table. */

import { toast } from "../lib/dialogs.js";
import { h, pageData } from "../lib/dom.js";
import { _, locale } from "../lib/words.js";

export function languageChoice() {
  /** @type {[code: string, name: string][]} */
  const languages = pageData("languages");
  const segments = languages.map(([code, name]) => {
    const radio = h("input", {
      type: "radio",
      name: "language",
      checked: code === locale,
      onchange: () => choose(code).catch(failed),
    });
    return h("label", { lang: code }, radio, name);
  });
  const row = h("div", { class: "segments" }, ...segments);
  const legend = h("legend", {}, _("Language"));
  const form = h("form", { class: "options" }, h("fieldset", {}, legend, row));
  function failed() {
    form.reset();
    toast(_("That did not work. Try again."));
  }
  return form;
}

/** @param {string} language */
async function choose(language) {
  const token = document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";
  const response = await fetch("/language/", {
    method: "POST",
    // Or it would be answered with a page.
    headers: { Accept: "application/json", "X-CSRFToken": token },
    body: new URLSearchParams({ language }),
  });
  if (!response.ok) throw new Error(`The site answered ${response.status}`);
  // It keeps what is typed, but would not leave the same page twice.
  history.replaceState({ ...history.state, reloadedFrom: [] }, "");
  await import("../upgrade/reload.js");
}
