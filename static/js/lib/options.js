import { fill, h, pageData } from "./dom.js";
import { recall, remember } from "./storage.js";

/** @typedef {Record<string, string | number>} Options */
/** @typedef {{value: string | number, label: string}} Choice */
/** @typedef {{name: string, label: string, hint: string, default: string | number, choices: Choice[]}} Option */
/** @typedef {{key: string, name: string, hand_word: string, options: Record<string, Option[]>}} GameEntry */

/** @type {Record<string, GameEntry>} */
export const catalogue = pageData("catalogue");

/**
 * The player's last choices for this game and kind of table, else the defaults.
 * @param {string} game
 * @param {string} kind
 * @param {Options} [rather] Taken instead, where this game has such a choice.
 * @returns {Options}
 */
export function lastOptions(game, kind, rather = {}) {
  const stored = Object(recall(`options.${game}.${kind}`));
  return Object.fromEntries(
    catalogue[game].options[kind].map(({ name, choices, default: usual }) => [
      name,
      [rather[name], stored[name]].find((each) => choices.some(({ value }) => value === each)) ??
        usual,
    ]),
  );
}

/**
 * @param {string} game
 * @param {string} kind
 * @param {Options} options
 */
export function rememberOptions(game, kind, options) {
  remember(`options.${game}.${kind}`, options);
}

/** @param {string} usual */
export function gameOption(usual) {
  const choices = Object.values(catalogue).map(({ key, name }) => ({ value: key, label: name }));
  return { name: "game", label: "Game", hint: "", default: usual, choices };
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
    this.hasClock = declared.some(({ name }) => name === "turn_seconds");
    fill(element, ...declared.map((option) => this.#row(option)));
    this.show(values);
  }

  /**
   * @param {Options} values
   * @param {boolean} [readOnly]
   */
  show(values, readOnly = false) {
    this.values = this.#withImplied(values);
    for (const input of this.element.querySelectorAll("input")) {
      input.checked = input.value === String(values[input.dataset.option ?? ""]);
      input.disabled = readOnly;
    }
  }

  /**
   * With the clock off a table waits for whoever is away, so that needs no row of its own.
   * @param {Options} values
   * @returns {Options}
   */
  #withImplied(values) {
    if (!this.hasClock || !("turn_seconds" in values)) return { ...values };
    return { ...values, absent: values.turn_seconds ? "stand_in" : "wait" };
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
          const change = this.#withImplied({ [name]: choice.value });
          Object.assign(this.values, change);
          this.onChange?.(change);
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
