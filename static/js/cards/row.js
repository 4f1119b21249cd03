import { h } from "../lib/dom.js";
import { enable, enabled } from "../lib/focus.js";
import { newCard } from "./element.js";

/** @import { PlayingCard } from "./element.js" */

/** A row of cards that keeps its elements from one view to the next. */
export class CardRow {
  /** @type {PlayingCard[]} */
  cards = [];
  /** @type {((card: string) => void) | undefined} Set before any card shows, it makes them buttons. */
  onPick;

  /**
   * @param {string} className
   * @param {string} [label] What a screen reader calls the row.
   */
  constructor(className, label) {
    const named = label ? { role: "group", "aria-label": label } : {};
    this.element = h("div", { class: `cards ${className}`, ...named });
  }

  /**
   * @param {(string | null)[]} faces Null is face down.
   * @param {string | null} [wildRank]
   * @returns {{added: PlayingCard[], turned: PlayingCard[]}} what changed, to animate.
   */
  show(faces, wildRank = null) {
    for (const spare of this.cards.splice(faces.length)) (spare.closest(".pick") ?? spare).remove();
    const turned = this.cards.filter((card, index) => card.card !== faces[index]);
    for (const [index, card] of this.cards.entries()) {
      card.card = faces[index];
      card.toggleAttribute("wild", faces[index]?.[0] === wildRank);
    }
    const added = faces.slice(this.cards.length).map((face) => newCard(face, wildRank));
    this.cards.push(...added);
    this.element.append(...added.map((card) => (this.onPick ? this.#button(card) : card)));
    return { added, turned };
  }

  /** From left to right, if the cards can be picked. */
  get buttons() {
    return [...this.element.querySelectorAll("button")];
  }

  /** @param {string} face */
  find(face) {
    return this.cards.find(({ card }) => card === face);
  }

  /**
   * @param {string} className
   * @param {(face: string) => boolean} test Asked of face-up cards only.
   */
  mark(className, test) {
    for (const card of this.cards) card.classList.toggle(className, !!card.card && test(card.card));
  }

  /**
   * @param {unknown[]} open The cards that may be picked now.
   * @param {string | null} [chosen] Given where a pick waits to be confirmed.
   */
  offer(open, chosen) {
    for (const { card, parentElement: button } of this.cards) {
      if (!this.onPick || !button) continue;
      enable(button, open.includes(card));
      button.ariaPressed = enabled(button) && chosen !== undefined ? String(card === chosen) : null;
    }
  }

  /** @param {PlayingCard} card */
  #button(card) {
    const button = h("button", { class: "pick", "aria-disabled": "true" }, card);
    button.addEventListener("click", () => {
      if (card.card && enabled(button)) this.onPick?.(card.card);
    });
    return button;
  }
}
