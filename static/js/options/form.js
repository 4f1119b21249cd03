import { fill, h } from "../lib/dom.js";
import { _, p_ } from "../lib/words.js";
import { ChoiceRow, NumberField } from "./fields.js";
import { untouched } from "./options.js";
import { inForce, lengthOf, presetOf, sameStructure } from "./structure.js";

/** @import { Option, Options, Preset, Value } from "./options.js" */

/** A row for each option. Those of the structure are folded away, under a row of presets. */
export class OptionsForm {
  /** @type {Options} */
  values = {};
  /** The structure has been changed here, and no table has shown that change yet. */
  unsaved = false;
  /** @type {Map<string, ChoiceRow | NumberField>} */
  #fields = new Map();
  #length = h("output");
  #fold = h("details", { class: "fold" });
  #presetRow;

  /**
   * @param {HTMLElement} element
   * @param {Option[]} declared
   * @param {Options} values
   * @param {{presets?: Preset[], onChange?: (change: Options) => void}} [extras] A change to the
   *   structure holds all of it, since its parts are accepted or refused together.
   */
  constructor(element, declared, values, { presets = [], onChange } = {}) {
    this.declared = declared;
    this.presets = presets;
    this.onChange = onChange;
    this.structural = declared.filter((option) => option.structural);
    const choices = presets.map(({ key, name }) => ({ value: key, label: name }));
    this.#presetRow = new ChoiceRow(
      `${element.id}-preset`,
      { name: "preset", label: _("Structure"), choices },
      (key) => this.#pickPreset(key),
      this.#length,
    );

    /** @param {Option} option */
    const row = (option) => {
      const Field = option.choices.length ? ChoiceRow : NumberField;
      const id = `${element.id}-${option.name}`;
      const field = new Field(id, option, (value) => this.#pick(option, value));
      this.#fields.set(option.name, field);
      return field.element;
    };
    this.#fold.append(
      h("summary", {}, p_("of a table", "House rules")),
      h("div", { class: "options" }, ...this.structural.map(row)),
    );
    const structure = h("div", {}, presets.length > 0 && this.#presetRow.element, this.#fold);
    const [first] = this.structural;
    fill(
      element,
      ...declared.map((each) => (each.structural ? each === first && structure : row(each))),
    );
    this.show(values);
  }

  /**
   * Shows a table's options, but keeps a structure that is still being typed, sent or put right.
   * @param {Options} values
   */
  show(values) {
    this.unsaved &&= !sameStructure(this.declared, values, this.values);
    const structure = this.#structureOf(this.unsaved ? this.values : values);
    this.values = { ...this.#withImplied(values), ...structure };
    this.#draw();
  }

  get structure() {
    return this.#structureOf(this.values);
  }

  /**
   * Takes whatever has been typed, or leads the player to what is wrong with it.
   * @returns {boolean} whether `values` is ready to use.
   */
  finish() {
    const wrong = this.#numberFields.find((field) => !field.element.hidden && !field.take());
    if (wrong) this.unfold();
    wrong?.input.focus();
    return !wrong;
  }

  unfold() {
    this.#fold.open = true;
  }

  get #numberFields() {
    return [...this.#fields.values()].filter((field) => field instanceof NumberField);
  }

  /**
   * @param {Option} option
   * @param {Value} value
   */
  #pick({ name, structural }, value) {
    if (structural) this.#restructure({ ...this.values, [name]: value });
    else this.#change(this.#withImplied({ [name]: value }));
  }

  /** @param {Value} key */
  #pickPreset(key) {
    for (const field of this.#numberFields) field.forgetTyping();
    this.#restructure(this.presets.find((preset) => preset.key === key)?.options ?? {});
  }

  /** @param {Options} values */
  #restructure(values) {
    this.unsaved = true;
    this.#change(this.#structureOf(values));
  }

  /** @param {Options} change */
  #change(change) {
    Object.assign(this.values, change);
    this.#draw();
    this.onChange?.(change);
  }

  #draw() {
    const applying = inForce(this.declared, this.values);
    for (const [name, field] of this.#fields) {
      field.element.hidden = !(name in applying);
      field.show(applying[name] ?? null);
    }
    const preset = presetOf(this.presets, this.declared, this.values);
    this.#presetRow.show(preset?.key ?? null);
    const length = preset ? lengthOf(preset, this.values) : _("Custom");
    if (this.#length.value !== length) this.#length.value = length;
  }

  /**
   * @param {Options} values
   * @returns {Options}
   */
  #structureOf(values) {
    return Object.fromEntries(
      this.structural.map((option) => [option.name, values[option.name] ?? untouched(option)]),
    );
  }

  /**
   * With the clock off a table waits for whoever is away, so that needs no row of its own.
   * @param {Options} values
   * @returns {Options}
   */
  #withImplied(values) {
    if (!this.#fields.has("turn_seconds") || !("turn_seconds" in values)) return values;
    return { ...values, absent: values.turn_seconds ? "stand_in" : "wait" };
  }
}
