import { withCards } from "../cards/words.js";
import { all, byId, h, redraw } from "../lib/dom.js";
import { enable, enabled, reachable } from "../lib/focus.js";
import { addShortcut, press } from "../lib/shortcuts.js";

/** @import { Prompt } from "./prompts.js" */
/** @import { TableMessage } from "./types.js" */

/** About the time between the two clicks of a double click. */
const SETTLE = 350;

/** The strip under the thumb. It sees to it that no press lands on a button not meant. */
export class Dock {
  #element = byId("dock");
  #prompt = byId("prompt");
  #words = this.#prompt.appendChild(h("div", { class: "prompt-words" }));
  /** Always the same element, so that a press survives a change of the words above it. */
  #button = h("button", { class: "button primary", "data-part": "next" });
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
    // A key that is held down must not play turn after turn.
    byId("room").addEventListener("keydown", (event) => {
      if (event.repeat && event.key === "Enter") event.preventDefault();
    });
    addShortcut("table", "N", "Go on: the next hand, Resume, or the results", () =>
      press(all("#teacher-next, #prompt button").find(reachable)),
    );
  }

  /**
   * @param {TableMessage} message
   * @param {Prompt | null} prompt
   * @param {boolean} [expected] The player has asked for these very buttons, by a key.
   */
  show(message, prompt, expected = false) {
    this.held = false;
    this.#element.classList.remove("held");
    const offer = prompt?.button?.label ?? `${message.turn}`;
    const justPressed = performance.now() - this.#pressedAt < SETTLE;
    if (offer !== this.#offer) {
      if (!expected && (justPressed || this.#hadButtons)) this.#settle();
      this.#hadButtons = (message.legal.length > 0 || !!prompt?.button?.press) && !justPressed;
    }
    this.#offer = offer;

    this.#controls.hidden = prompt !== null;
    this.#prompt.hidden = prompt === null;
    if (prompt) this.#say(prompt);
  }

  /** @param {Prompt} prompt */
  #say({ title, details, button }) {
    redraw(this.#words, [title, details], () => [
      h("strong", {}, title),
      ...details.map((line) => h("p", {}, ...withCards(line))),
    ]);
    this.#button.onclick = () => button?.press?.(this.#button);
    enable(this.#button, Boolean(button?.press));
    redraw(this.#button, button?.label ?? "", () => [button?.label]);
    if (!button) this.#button.remove();
    else if (!this.#button.isConnected) this.#prompt.append(this.#button);
  }

  hold() {
    this.held = true;
    this.#element.classList.add("held");
  }

  /** @param {MouseEvent} event */
  #vet(event) {
    const byPointer = event.detail > 0;
    const button = event.target instanceof Element && event.target.closest("button");
    const changed = byPointer
      ? this.#offerWhenPressed !== this.#offer
      : this.#element.matches(".settling");
    if (this.held || changed || (button && !enabled(button))) {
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
