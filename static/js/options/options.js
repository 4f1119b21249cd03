/** The games' options as the catalogue declares them, and the player's last choices. */

import { goToTable } from "../lib/api.js";
import { toast } from "../lib/dialogs.js";
import { pageData } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { _ } from "../lib/words.js";

/** @typedef {string | number | boolean | null} Value Null leaves a house rule unset. */
/** @typedef {Record<string, Value>} Options */
/** @typedef {{value: Value, label: string}} Choice */

/**
 * @typedef {object} Option
 * @property {string} name
 * @property {string} label
 * @property {Choice[]} choices Empty if a number is typed.
 * @property {string} [hint]
 * @property {Value} [default] Null if it is worked out from the others.
 * @property {{min: number, max: number}} [span]
 * @property {Options} [needs] It applies only while the others have these values.
 * @property {boolean} [house_rule]
 * @property {boolean} [structural] A preset decides it, and so the forms fold it away.
 */

/** @typedef {{key: string, name: string, options: Options, minutes: Record<string, number>}} Preset */
/** @typedef {{key: string, name: string, hand_word: string, options: Record<string, Option[]>, presets: Preset[], withdrawn?: true}} GameEntry */

/** @type {Record<string, GameEntry>} */
export const catalogue = pageData("catalogue");

/**
 * What is sent for an option that is left alone.
 * @param {Option} option
 */
export const untouched = (option) => (option.house_rule ? null : (option.default ?? null));

/**
 * @param {Option} option
 * @param {unknown} value
 */
export function allows({ choices, span }, value) {
  if (choices.length || !span) return choices.some((choice) => choice.value === value);
  return Number.isInteger(value) && Number(value) >= span.min && Number(value) <= span.max;
}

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
    catalogue[game].options[kind].map((option) => [
      option.name,
      [rather, stored].map((each) => each[option.name]).find((value) => allows(option, value)) ??
        untouched(option),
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

/**
 * The same choices, but with the game's usual structure.
 * @param {string} game
 * @param {string} kind
 * @param {Options} options
 * @returns {Options}
 */
export function withUsualStructure(game, kind, options) {
  const structural = catalogue[game].options[kind].filter((option) => option.structural);
  return { ...options, ...Object.fromEntries(structural.map((o) => [o.name, untouched(o)])) };
}

/**
 * One click to cards, even if the house rules that were remembered cannot be played together.
 * @param {HTMLButtonElement} button
 * @param {string} game
 * @param {string | null} [resume] A table to go back to instead, if its game is still on.
 */
export function playComputer(button, game, resume = null) {
  const mode = "practice";
  const last = lastOptions(game, mode);
  /** @type {(options: Options) => unknown} */
  const open = (options) =>
    goToTable(button, "/api/tables", { game, mode, options, resume }, ({ code, message }) =>
      code === "bad_options" && options === last
        ? open(withUsualStructure(game, mode, last))
        : toast(message),
    );
  open(last);
}

/**
 * @param {string} usual
 * @returns {Option}
 */
export function gameOption(usual) {
  const choices = Object.values(catalogue)
    .filter(({ key, withdrawn }) => !withdrawn || key === usual)
    .map(({ key, name }) => ({ value: key, label: name }));
  return { name: "game", label: _("Game"), default: usual, choices };
}
