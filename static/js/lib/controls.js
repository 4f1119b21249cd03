/** Controls that several forms draw alike. */

import { h } from "./dom.js";

/** @import { Child } from "./dom.js" */

/**
 * A row of choices, of which one is picked.
 * @param {Child[]} legend
 * @param {{label: string, lang?: string, radio: Parameters<typeof h>[1]}[]} choices
 */
export function segments(legend, choices) {
  const labels = choices.map(({ label, lang, radio }) =>
    h("label", { lang }, h("input", { type: "radio", ...radio }), label),
  );
  return h("fieldset", {}, h("legend", {}, ...legend), h("div", { class: "segments" }, ...labels));
}

/**
 * @param {string} label
 * @param {string | undefined} hint
 * @param {HTMLInputElement} input
 */
export const labelledSwitch = (label, hint, input) =>
  h("label", { class: "switch" }, h("span", {}, label, hint && h("small", {}, hint)), input);
