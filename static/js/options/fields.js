/** The two ways to set an option: a row of choices, and a field for a number. */

import { segments } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { _, figure, readFigure } from "../lib/words.js";
import { allows } from "./options.js";

/** @import { Option, Value } from "./options.js" */

/** For a house rule that is worked out from the others until it is set. */
const AUTOMATIC = _("Automatic");

export class ChoiceRow {
  /**
   * @param {string} id
   * @param {Option} option
   * @param {(value: Value) => void} onPick
   * @param {HTMLElement} [note] Shown in place of the option's hint.
   */
  constructor(id, option, onPick, note) {
    const { name, label, hint, choices } = option;
    const automatic = option.house_rule && option.default === null;
    const offered = automatic ? [{ value: null, label: AUTOMATIC }, ...choices] : choices;
    const radios = offered.map((choice) => ({
      label: choice.label,
      radio: {
        name: id,
        value: String(choice.value),
        "data-option": name,
        onchange: () => onPick(choice.value),
      },
    }));
    this.element = segments([label, note ?? (hint && h("span", {}, hint))], radios);
  }

  /** @param {Value} value */
  show(value) {
    for (const radio of this.element.querySelectorAll("input")) {
      radio.checked = radio.value === String(value);
    }
  }
}

export class NumberField {
  /** It holds text that has not been taken as a value, and that nothing may overwrite. */
  #typing = false;

  /**
   * @param {string} id
   * @param {Option} option
   * @param {(value: Value) => void} onPick
   */
  constructor(id, option, onPick) {
    this.option = option;
    this.onPick = onPick;
    this.problem = h("span", { id: `${id}-problem`, class: "error", role: "alert" });
    this.input = h("input", {
      id,
      type: "text",
      inputmode: "numeric",
      autocomplete: "off",
      placeholder: option.default === null ? AUTOMATIC : figure(Number(option.default)),
      "data-option": option.name,
      "aria-describedby": this.problem.id,
      oninput: () => this.#setTyping(true),
      onchange: () => this.take(),
    });
    const label = h("label", { for: id }, option.label, option.hint && h("small", {}, option.hint));
    this.element = h("div", { class: "number-field" }, label, this.input, this.problem);
  }

  /** @param {Value} value */
  show(value) {
    if (!this.#typing) this.input.value = value === null ? "" : figure(Number(value));
  }

  /**
   * Takes what was typed as the value, or says what is wrong with it.
   * @returns {boolean} whether all is well.
   */
  take() {
    if (!this.#typing) return true;
    const value = this.input.value.trim() ? readFigure(this.input.value) : null;
    if (value !== null && !allows(this.option, value)) {
      const { min = 0, max = 0 } = this.option.span ?? {};
      this.#say(_("Type a whole number from {min} to {max}.", { min, max }));
      return false;
    }
    this.#setTyping(false);
    this.onPick(value);
    return true;
  }

  forgetTyping() {
    this.#setTyping(false);
  }

  /** @param {boolean} typing */
  #setTyping(typing) {
    this.#typing = typing;
    this.#say("");
  }

  /** @param {string} problem */
  #say(problem) {
    this.problem.textContent = problem;
    this.input.ariaInvalid = String(Boolean(problem));
  }
}
