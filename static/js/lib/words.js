const lists = new Intl.ListFormat("en-GB");
const alternatives = new Intl.ListFormat("en-GB", { type: "disjunction" });

/** @param {number} amount */
export const figure = (amount) => amount.toLocaleString("en-GB");

/** @param {string[]} items */
export const listOf = (items) => lists.format(items);

/** @param {string[]} items */
export const choiceOf = (items) => alternatives.format(items);

/** @param {number} place No table seats more than nine. */
export const ordinal = (place) => `${place}${["st", "nd", "rd"][place - 1] ?? "th"}`;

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
