import { newCard } from "../../cards/element.js";
import { fill, h } from "../../lib/dom.js";
import { count } from "../../lib/words.js";

/** Deeper cards are covered anyway. */
const DRAWN = 5;

/** The pile as a loose stack. Each card's tilt follows from its depth alone. */
export class Pile {
  element = h("div", { class: "pile", role: "group", "aria-label": "Pile" });
  label = h("p", { class: "pile-size" });
  /** @type {(string | null)[]} */
  faces = [];

  /** @param {(string | null)[]} faces Bottom first. Null is face down. */
  show(faces) {
    this.faces = faces;
    fill(this.element, ...stack(faces));
    this.label.textContent = faces.length ? count(faces.length, "card") : "Empty";
  }

  /**
   * A copy of the pile as it is now, to be swept away.
   * @param {string} [topped] The card that takes it.
   */
  copy(topped) {
    const cards = stack(topped ? [...this.faces, topped] : this.faces);
    return h("div", { class: "pile" }, ...cards);
  }
}

/** @param {(string | null)[]} faces */
function stack(faces) {
  const from = Math.max(0, faces.length - DRAWN);
  return faces.slice(from).map((face, index) => {
    const card = newCard(face);
    card.dataset.lie = String((from + index) % DRAWN);
    return card;
  });
}
