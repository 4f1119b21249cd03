/** A guest's name, in a form that leads to a table. See templates/parts/name_field.html. */

import { byId } from "../lib/dom.js";

/** Longer than the gap in a double tap. */
const TIME_TO_NOTICE = 500;

/**
 * The name's part of the request. An account's form has no such field.
 * @param {HTMLFormElement} form
 */
export const chosenName = (form) => ({ name: new FormData(form).get("name"), exact_name: true });

/**
 * Shows a refusal beside the name, if it is about the name, and fills in any suggestion.
 * @param {import("../lib/api.js").ApiError} error
 * @param {HTMLButtonElement} go
 * @returns {boolean} whether it was.
 */
export function explainName({ code, message, suggestion }, go) {
  if (code !== "name_taken" && code !== "bad_name") return false;
  const field = byId("name", HTMLInputElement);
  /** @param {string} text */
  const say = (text) => {
    byId("name-note").textContent = text;
    field.ariaInvalid = String(Boolean(text) && !suggestion);
  };
  say(message);
  field.addEventListener("input", () => say(""), { once: true });
  field.focus();
  if (suggestion) {
    field.value = suggestion;
    field.select();
    // The second half of a double tap must not accept a name that nobody has read.
    go.disabled = true;
    setTimeout(() => go.removeAttribute("disabled"), TIME_TO_NOTICE);
  }
  return true;
}
