/** What a game lays over the felt: a passing banner, or a sheet that stays between hands. */

import { all, byId, fill, h } from "../../lib/dom.js";

/** @type {HTMLElement | undefined} */
let shown;

/**
 * Says what the log says too, so it is hidden from screen readers. It never takes a tap.
 * @param {string} title
 * @param {string} detail
 * @param {{tone?: "alarm", lasts?: number}} [look]
 */
export function banner(title, detail, { tone, lasts = 1500 } = {}) {
  clearBanner();
  const attributes = { class: "banner", "data-tone": tone, "aria-hidden": "true" };
  const element = h("div", attributes, h("strong", {}, title), h("span", {}, detail));
  shown = byId("scene").appendChild(element);
  setTimeout(() => element.remove(), lasts);
}

export function clearBanner() {
  shown?.remove();
}

export class Sheet {
  #element = h("section", { class: "sheet", hidden: true });

  constructor() {
    byId("scene").append(this.#element);
  }

  /**
   * @param {string} kind Its class, for the game's styles.
   * @param {string} title
   * @param {...import("../../lib/dom.js").Child} parts
   */
  show(kind, title, ...parts) {
    clearBanner();
    this.#element.className = `sheet ${kind}`;
    this.#element.ariaLabel = title;
    fill(this.#element, h("div", { class: "sheet-page" }, h("h2", {}, title), ...parts));
    this.#cover(true);
  }

  hide() {
    this.#cover(false);
    fill(this.#element);
  }

  /** @param {boolean} covered */
  #cover(covered) {
    this.#element.hidden = !covered;
    for (const beneath of all("#scene > :is(.seat, .centre)")) beneath.inert = covered;
  }
}
