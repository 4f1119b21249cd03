import { withCards } from "../../cards/words.js";
import { announce } from "../../lib/announce.js";
import { all, byId, h, redraw } from "../../lib/dom.js";
import { enable, enabled, reachable } from "../../lib/focus.js";
import { addShortcut, press } from "../../lib/shortcuts.js";
import { _, clockText } from "../../lib/words.js";
import { lastMove } from "../members.js";

/** @import { Button, Prompt } from "./prompts.js" */
/** @import { TableMessage } from "../types.js" */

/** About the time between the two clicks of a double click. */
const SETTLE = 350;

/** The strip under the thumb. It sees to it that no press lands on a button not meant. */
export class Dock {
  #element = byId("dock");
  #prompt = byId("prompt");
  #words = this.#prompt.appendChild(h("div", { class: "prompt-words" }));
  /** Always the same elements, so that a press survives a change of the words above them. */
  button = h("button", { class: "button primary", "data-part": "next" });
  #other = h("button", { class: "button other" });
  #timer = h("span", { role: "timer" });
  #note = "";
  /** @type {number | undefined} */
  #ticking;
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
    addShortcut("table", "N", _("Go on: the next hand, Resume, or the results"), () =>
      press([...all("#teacher-next"), this.button].find(reachable)),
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
    const buttons = [prompt?.button, prompt?.other];
    const labels = buttons.map((button) => (button?.press ? button.label : ""));
    const offer = buttons.some(Boolean) ? labels.join("\n") : `${lastMove(message)}`;
    const justPressed = performance.now() - this.#pressedAt < SETTLE;
    if (offer !== this.#offer) {
      if (!expected && (justPressed || this.#hadButtons)) this.#settle();
      this.#hadButtons = (message.legal.length > 0 || labels.some(Boolean)) && !justPressed;
    }
    this.#offer = offer;

    this.#controls.hidden = prompt !== null;
    this.#prompt.hidden = prompt === null;
    clearTimeout(this.#ticking);
    if (prompt) this.#say(prompt);
    else this.#note = "";
  }

  /** @param {Prompt} prompt */
  #say({ title, details, note = "", deadline, button, other }) {
    redraw(this.#words, [title, details, note], () => [
      h("strong", {}, title),
      ...details.map((line) => h("p", {}, ...withCards(line))),
      note && h("p", { class: "prompt-note" }, note, this.#timer),
    ]);
    if (note && note !== this.#note) announce(note);
    this.#note = note;
    this.#countDown(deadline);
    this.#place(this.button, button, this.#words);
    this.#place(this.#other, other, button ? this.button : this.#words);
  }

  /**
   * @param {HTMLButtonElement} element
   * @param {Button | undefined} button
   * @param {HTMLElement} previous
   */
  #place(element, button, previous) {
    element.onclick = () => button?.press?.(element);
    enable(element, Boolean(button?.press));
    redraw(element, button?.label ?? "", () => [button?.label]);
    if (!button) element.remove();
    else if (!element.isConnected) previous.after(element);
  }

  /** @param {number | undefined} deadline */
  #countDown(deadline) {
    const left = Math.max(0, (deadline ?? 0) - performance.now());
    this.#timer.textContent = deadline ? ` ${clockText(Math.ceil(left / 1000))}` : "";
    if (left) this.#ticking = setTimeout(() => this.#countDown(deadline), (left % 1000) + 1);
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
