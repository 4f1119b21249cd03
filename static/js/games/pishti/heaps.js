/** Cards that lie face down in a heap: the deck, and what each side has taken. */

import { newCard } from "../../cards/element.js";
import { h, redraw } from "../../lib/dom.js";
import { _, figure } from "../../lib/words.js";
import { takenText } from "./words.js";

/** A card lies crosswise for each ten points of pishtis, up to this many. */
const MOST_CROSSED = 5;

/**
 * As thick as it has cards.
 * @param {number} cards
 * @param {...HTMLElement} beneath
 */
export function heap(cards, ...beneath) {
  const element = h("div", { class: "heap" }, ...beneath, cards > 0 && newCard(null));
  element.style.setProperty("--cards", String(cards));
  return element;
}

/** One side's captures. Its pishtis show no face, as a believed claim's card is a secret. */
export class Captures {
  element = h("div", { class: "captures", role: "img" });

  /** @param {import("./types.js").Side} side */
  show({ cards, pishtis = 0 }) {
    const taken = takenText(cards);
    const scored = _("Points from pishtis: {points}", { points: pishtis });
    this.element.ariaLabel = pishtis ? `${taken} · ${scored}` : taken;
    redraw(this.element, [cards, pishtis], () => {
      const crossed = Array.from({ length: Math.min(pishtis / 10, MOST_CROSSED) }, () => h("i"));
      return [
        heap(cards, ...crossed),
        cards > 0 && h("b", {}, figure(cards)),
        pishtis > 0 && h("em", {}, `+${figure(pishtis)}`),
      ];
    });
  }
}
