import { fill, h, pageData } from "./dom.js";
import { recall, remember } from "./storage.js";

/** @typedef {Record<string, string | number>} Options */
/** @typedef {{value: string | number, label: string}} Choice */
/** @typedef {{name: string, label: string, hint: string, default: string | number, choices: Choice[]}} Option */
/** @typedef {{key: string, name: string, options: Record<string, Option[]>}} GameEntry */

/** @type {Record<string, GameEntry>} */
export const catalogue = pageData("catalogue");

/**
 * The player's last choices for this game and mode, else the defaults.
 * @param {string} game
 * @param {string} mode
 * @param {Options} [rather] Taken instead, where this game has such a choice.
 * @returns {Options}
 */
export function lastOptions(game, mode, rather = {}) {
  const stored = Object(recall(`options.${game}.${mode}`));
  return Object.fromEntries(
    catalogue[game].options[mode].map(({ name, choices, default: usual }) => [
      name,
      [rather[name], stored[name]].find((each) => choices.some(({ value }) => value === each)) ??
        usual,
    ]),
  );
}

/**
 * @param {string} game
 * @param {string} mode
 * @param {Options} options
 */
export function rememberOptions(game, mode, options) {
  remember(`options.${game}.${mode}`, options);
}

/** Rows of choices, one for each option. */
export class OptionsForm {
  /**
   * @param {HTMLElement} element
   * @param {Option[]} declared
   * @param {Options} values
   * @param {(change: Options) => void} [onChange]
   */
  constructor(element, declared, values, onChange) {
    this.element = element;
    this.values = values;
    this.onChange = onChange;
    fill(element, ...declared.map((option) => this.#row(option)));
    this.show(values);
  }

  /**
   * @param {Options} values
   * @param {boolean} [readOnly]
   */
  show(values, readOnly = false) {
    this.values = { ...values };
    for (const input of this.element.querySelectorAll("input")) {
      input.checked = input.value === String(values[input.dataset.option ?? ""]);
      input.disabled = readOnly;
    }
  }

  /** @param {Option} option */
  #row({ name, label, hint, choices }) {
    const segments = choices.map((choice) => {
      const radio = h("input", {
        type: "radio",
        name: `${this.element.id}-${name}`,
        value: choice.value,
        "data-option": name,
        onchange: () => {
          this.values[name] = choice.value;
          this.onChange?.({ [name]: choice.value });
        },
      });
      return h("label", {}, radio, choice.label);
    });
    return h(
      "fieldset",
      {},
      h("legend", {}, label, hint && h("span", {}, hint)),
      h("div", { class: "segments" }, ...segments),
    );
  }
}
