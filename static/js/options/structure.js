/** What a table's options come to: which apply, which preset they are, and how long that lasts. */

import { _, figure, n_, p_ } from "../lib/words.js";

/** @import { Option, Options, Preset } from "./options.js" */

/**
 * The value of each option that applies, given or by default.
 * @param {Option[]} declared
 * @param {Options} values
 * @returns {Options}
 */
export function inForce(declared, values) {
  const all = Object.fromEntries(
    declared.map(({ name, default: usual }) => [name, values[name] ?? usual ?? null]),
  );
  /** @type {(option: Option) => boolean} */
  const applies = ({ needs = {} }) =>
    declared.every(
      (other) =>
        !(other.name in needs) || (all[other.name] === needs[other.name] && applies(other)),
    );
  return Object.fromEntries(declared.filter(applies).map(({ name }) => [name, all[name]]));
}

/**
 * @param {Option[]} declared
 * @param {Options} one
 * @param {Options} other
 */
export function sameStructure(declared, one, other) {
  const [first, second] = [inForce(declared, one), inForce(declared, other)];
  return declared.every(({ name, structural }) => !structural || first[name] === second[name]);
}

/**
 * @param {Preset[]} presets
 * @param {Option[]} declared
 * @param {Options} values
 */
export const presetOf = (presets, declared, values) =>
  presets.find(({ options }) => sameStructure(declared, options, values));

const FROM_TWO = [
  p_("so many players", "two"),
  p_("so many players", "three"),
  p_("so many players", "four"),
  p_("so many players", "five"),
  p_("so many players", "six"),
  p_("so many players", "seven"),
  p_("so many players", "eight"),
  p_("so many players", "nine"),
  p_("so many players", "ten"),
];

/** @param {number} number */
const spelt = (number) => FROM_TWO[number - 2] ?? figure(number);

/**
 * "About an hour for six". The longer the game, the rounder the figure.
 * @param {Preset} preset
 * @param {Options} values
 */
export function lengthOf({ minutes: measured }, { seats }) {
  const minutes = measured[String(seats)];
  if (minutes === undefined) return _("Lasts as long as you like");
  const players = spelt(Number(seats));
  const fives = Math.max(5, Math.round(minutes / 5) * 5);
  if (fives < 55)
    return n_("About {count} minute for {players}", "About {count} minutes for {players}", fives, {
      players,
    });
  const step = minutes < 120 ? 15 : 30;
  const hours = (Math.round(minutes / step) * step) / 60;
  if (hours === 1) return _("About an hour for {players}", { players });
  const fraction = ["", "¼", "½", "¾"][(hours % 1) * 4];
  return _("About {hours} hours for {players}", { hours: Math.floor(hours) + fraction, players });
}

/**
 * The options in brief, structure first. A house rule that is off or automatic is left out.
 * @param {Option[]} declared
 * @param {Options} values
 * @returns {string[][]} Pairs of a label and its value.
 */
export function summaryOf(declared, values) {
  const applying = inForce(declared, values);
  return [...declared]
    .sort((one, other) => Number(!one.structural) - Number(!other.structural))
    .flatMap(({ name, label, choices, default: usual, house_rule: rule }) => {
      const value = applying[name] ?? null;
      const off = rule && value === usual && (choices.length > 0 || !value);
      if (value === null || off) return [];
      const chosen = choices.find((choice) => choice.value === value);
      return [[label, chosen?.label ?? figure(Number(value))]];
    });
}
