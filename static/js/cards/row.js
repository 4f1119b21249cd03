import { h } from "../lib/dom.js";
import { newCard } from "./element.js";

/** @import { PlayingCard } from "./element.js" */

/** A row of cards that keeps its elements from one view to the next. */
export class CardRow {
  /** @type {PlayingCard[]} */
  cards = [];

  /** @param {string} className */
  constructor(className) {
    this.element = h("div", { class: `cards ${className}` });
  }

  /**
   * @param {(string | null)[]} faces Null is face down.
   * @returns {{added: PlayingCard[], turned: PlayingCard[]}} what changed, to animate.
   */
  show(faces) {
    for (const spare of this.cards.splice(faces.length)) spare.remove();
    const turned = this.cards.filter((card, index) => card.card !== faces[index]);
    for (const [index, card] of this.cards.entries()) card.card = faces[index];
    const added = faces.slice(this.cards.length).map(newCard);
    this.cards.push(...added);
    this.element.append(...added);
    return { added, turned };
  }

  /**
   * @param {string} className
   * @param {(face: string) => boolean} test Asked of face-up cards only.
   */
  mark(className, test) {
    for (const card of this.cards) card.classList.toggle(className, !!card.card && test(card.card));
  }
}
