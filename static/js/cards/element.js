import { _ } from "../lib/words.js";
import { drawFace } from "./face.js";
import { cardName } from "./names.js";

/** `<playing-card card="As" wild>`. Without `card` it is face down, and holds nothing more. */
export class PlayingCard extends HTMLElement {
  static observedAttributes = ["card", "wild"];

  /** @returns {string | null} */
  get card() {
    return this.getAttribute("card");
  }

  set card(card) {
    if (card === this.card) return;
    if (card) this.setAttribute("card", card);
    else this.removeAttribute("card");
  }

  connectedCallback() {
    if (!this.hasAttribute("role")) this.attributeChangedCallback();
  }

  attributeChangedCallback() {
    const { card } = this;
    const wild = this.hasAttribute("wild");
    this.setAttribute("role", "img");
    const name = card ? cardName(card) : _("face-down card");
    this.setAttribute("aria-label", card && wild ? _("{card}, wild", { card: name }) : name);
    this.replaceChildren(...(card ? [drawFace(card, wild)] : []));
  }
}

/**
 * @param {string | null} card
 * @param {string | null} [wildRank]
 */
export function newCard(card, wildRank = null) {
  const element = new PlayingCard();
  element.card = card;
  element.toggleAttribute("wild", card?.[0] === wildRank);
  return element;
}

customElements.define("playing-card", PlayingCard);
