import { newCard } from "../../cards/element.js";
import { fill, h } from "../../lib/dom.js";
import { count } from "../../lib/words.js";

/** As many as can be fanned with every index showing. */
const DRAWN = 4;

/** The pile as a fan of its top cards. */
export class Pile {
  element = h("div", { class: "pile", role: "group", "aria-label": "Pile", "data-part": "pile" });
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
const stack = (faces) => faces.slice(-DRAWN).map((face) => newCard(face));
