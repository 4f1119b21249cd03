/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: Event) => unknown)>} Attributes */

/**
 * Builds an element. Strings always become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes] `onclick` and the like add listeners.
 * @param {...Child} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...SVGElement} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {string} name One of templates/sprites/icons.svg. */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("use", { href: `#icon-${name}` }));
}

/**
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Refills an element only if what it shows has changed, so that presses survive.
 * The focus passes to the new control of the same name.
 * @param {Element} element
 * @param {unknown} facts
 * @param {() => Child[]} build
 */
export function redraw(element, facts, build) {
  const key = JSON.stringify(facts);
  if (drawn.get(element) === key) return;
  drawn.set(element, key);
  const focused = element.querySelector(":focus");
  fill(element, ...build());
  if (!focused) return;
  const controls = [...element.querySelectorAll("a"), ...element.querySelectorAll("button")];
  controls.find((each) => nameOf(each) === nameOf(focused))?.focus({ preventScroll: true });
}

/** @param {Element} control */
const nameOf = (control) => control.getAttribute("aria-label") ?? control.textContent;

/**
 * @template {HTMLElement} [Kind=HTMLElement]
 * @param {string} id
 * @param {new () => Kind} [kind]
 * @returns {Kind}
 */
export function byId(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof (kind ?? HTMLElement))) throw new Error(`The page lacks #${id}`);
  return /** @type {Kind} */ (element);
}

/**
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
export function all(selector) {
  return [...document.querySelectorAll(selector)].filter((each) => each instanceof HTMLElement);
}

/**
 * Reads what Django's `json_script` put in the page.
 * @param {string} id
 */
export function pageData(id) {
  return JSON.parse(byId(id).textContent ?? "null");
}

export const siteName = document.body.dataset.site ?? "";

/** For a page that would be out of date if Back restored it as it was left. */
export function reloadWhenRestored() {
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}

/**
 * Fills a `<dl>`.
 * @param {HTMLElement} list
 * @param {string[][]} terms Each with its value.
 */
export function drawTerms(list, terms) {
  redraw(list, terms, () =>
    terms.map(([term, value]) => h("div", {}, h("dt", {}, term), h("dd", {}, value))),
  );
}
