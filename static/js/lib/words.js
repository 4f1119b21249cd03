/** Words and numbers in the reader's language. See docs/languages.md. */

/** @typedef {Record<string, string | number>} Parts */

export const locale = document.documentElement.lang;

const ENGLISH = {
  gettext: (/** @type {string} */ message) => message,
  /** @type {(one: string, many: string, count: number) => string} */
  ngettext: (one, many, count) => (count === 1 ? one : many),
  /** @type {(context: string, message: string) => string} */
  pgettext: (_context, message) => message,
};
/** @type {typeof ENGLISH} Django's, which a page in English does not load. */
const catalogue = { ...ENGLISH, ...Reflect.get(globalThis, "django") };

const numbers = new Intl.NumberFormat(locale);
const shares = new Intl.NumberFormat(locale, { style: "percent" });
const lists = new Intl.ListFormat(locale);
const alternatives = new Intl.ListFormat(locale, { type: "disjunction" });
const ordinals = new Intl.PluralRules("en", { type: "ordinal" });

/** @param {number} amount */
export const figure = (amount) => numbers.format(amount);

/** @param {number} share Of one. */
export const percentage = (share) => shares.format(share);

/**
 * A message as a list, for one whose parts are elements.
 * @template Part
 * @param {string} message Translated already.
 * @param {Record<string, Part>} parts
 */
export const pieces = (message, parts) =>
  message.split(/\{(\w+)\}/).map((each, at) => (at % 2 ? (parts[each] ?? `{${each}}`) : each));

/** @type {(message: string, parts?: Parts) => string} */
const filled = (message, parts = {}) =>
  pieces(message, parts)
    .map((each) => (typeof each === "number" ? figure(each) : each))
    .join("");

/** @type {(message: string, parts?: Parts) => string} */
export const _ = (message, parts) => filled(catalogue.gettext(message), parts);

/** @type {(one: string, many: string, count: number, parts?: Parts) => string} */
export const n_ = (one, many, count, parts) =>
  filled(catalogue.ngettext(one, many, Math.abs(count)), { count, ...parts });

/** @type {(context: string, message: string, parts?: Parts) => string} */
export const p_ = (context, message, parts) => filled(catalogue.pgettext(context, message), parts);

/**
 * What the site sends. A deleted account's name is the same for every reader, until it gets here.
 * @param {string} text
 */
export const readJson = (text) =>
  JSON.parse(text, (key, value) =>
    key === "name" && value === "Deleted player" ? _("Deleted player") : value,
  );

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

/** @param {number} number */
export function ordinal(number) {
  const kind = ordinals.select(number);
  if (kind === "one") return p_("ordinal", "{number}st", { number });
  if (kind === "two") return p_("ordinal", "{number}nd", { number });
  if (kind === "few") return p_("ordinal", "{number}rd", { number });
  return p_("ordinal", "{number}th", { number });
}

/** @param {string} text */
export const lowerFirst = (text) => text.charAt(0).toLocaleLowerCase(locale) + text.slice(1);

/** @param {string} text */
export const upperFirst = (text) => text.charAt(0).toLocaleUpperCase(locale) + text.slice(1);

/** @param {string} text */
export const asSentence = (text) => (/[.!…]$/.test(text) ? text : `${text}.`);

/**
 * "4:05".
 * @param {number} seconds
 */
export const clockText = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
