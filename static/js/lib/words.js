const lists = new Intl.ListFormat("en-GB");
const alternatives = new Intl.ListFormat("en-GB", { type: "disjunction" });
const ordinals = new Intl.PluralRules("en-GB", { type: "ordinal" });
/** @type {Record<string, string>} */
const ENDINGS = { one: "st", two: "nd", few: "rd" };

/** @param {number} amount */
export const figure = (amount) => amount.toLocaleString("en-GB");

/**
 * A whole number as people type it, such as "1,500", "1 500" or "1.500". NaN if it is not one.
 * @param {string} typed
 */
export function readFigure(typed) {
  const text = typed.normalize("NFKC").replace(/[\s\p{Cf}]/gu, "");
  // Only groups of three count as thousands, so that "12.50" is not taken for 1,250.
  const whole = /^(\d+|[1-9]\d{0,2}([,.'’]\d{3})+)$/.test(text);
  return whole ? Number(text.replace(/\D/g, "")) : Number.NaN;
}

/** @param {string[]} items */
export const listOf = (items) => lists.format(items);

/** @param {string[]} items */
export const choiceOf = (items) => alternatives.format(items);

/** @param {number} place */
export const ordinal = (place) => `${place}${ENDINGS[ordinals.select(place)] ?? "th"}`;

/**
 * @param {number} amount
 * @param {string} one
 * @param {string} [many]
 */
export const count = (amount, one, many = `${one}s`) =>
  `${figure(amount)} ${amount === 1 ? one : many}`;

/** @param {string} text */
export const lowerFirst = (text) => text.charAt(0).toLowerCase() + text.slice(1);

/** @param {string} text */
export const upperFirst = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} text */
export const asSentence = (text) => (/[.!…]$/.test(text) ? text : `${text}.`);
