import { byId, h, redraw } from "../lib/dom.js";

/** @import { Prompt } from "./prompts.js" */
/** @import { TableMessage } from "./types.js" */

/** About the time between the two clicks of a double click. */
const SETTLE = 350;

/** The strip under the thumb. It sees to it that no press lands on a button not meant. */
export class Dock {
  #element = byId("dock");
  #prompt = byId("prompt");
  #controls = byId("controls");
  /** Changes whenever the buttons change their meaning. */
  #offer = "";
  #offerWhenPressed = "";
  #hadButtons = false;
  #pressedAt = Number.NEGATIVE_INFINITY;
  /** A move is on its way, or the line is down. */
  held = false;
  /** @type {number | undefined} */
  #settling;

  constructor() {
    this.#element.addEventListener("pointerdown", () => {
      this.#offerWhenPressed = this.#offer;
    });
    this.#element.addEventListener("click", (event) => this.#vet(event), { capture: true });
  }

  /**
   * @param {TableMessage} message
   * @param {Prompt | null} prompt
   */
  show(message, prompt) {
    this.held = false;
    this.#element.classList.remove("held");
    const offer = `${message.turn} ${prompt?.button?.label}`;
    const justPressed = performance.now() - this.#pressedAt < SETTLE;
    if (offer !== this.#offer && (justPressed || this.#hadButtons)) this.#settle();
    if (offer !== this.#offer) this.#hadButtons = message.legal.length > 0 && !justPressed;
    this.#offer = offer;

    this.#controls.hidden = prompt !== null;
    this.#prompt.hidden = prompt === null;
    if (prompt) redraw(this.#prompt, prompt, () => promptParts(prompt));
  }

  hold() {
    this.held = true;
    this.#element.classList.add("held");
  }

  /** @param {MouseEvent} event */
  #vet(event) {
    const byPointer = event.detail > 0;
    if (this.held || (byPointer && this.#offerWhenPressed !== this.#offer)) {
      event.stopPropagation();
      event.preventDefault();
    } else {
      this.#pressedAt = performance.now();
    }
  }

  #settle() {
    this.#element.classList.add("settling");
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => this.#element.classList.remove("settling"), SETTLE);
  }
}

/** @param {Prompt} prompt */
function promptParts({ title, details, button }) {
  const words = [h("strong", {}, title), ...details.map((line) => h("p", {}, line))];
  return [
    h("div", { class: "prompt-words" }, ...words),
    button &&
      h(
        "button",
        { class: "button primary", disabled: !button.press, onclick: button.press },
        button.label,
      ),
  ];
}
