import { newCard } from "../../cards/element.js";
import { fill, h } from "../../lib/dom.js";
import { _, n_ } from "../../lib/words.js";

/** As many as can be fanned with every index showing. */
const DRAWN = 4;

/** The pile as a fan of its top cards. */
export class Pile {
  element = h("div", {
    class: "pile",
    role: "group",
    "aria-label": _("Pile"),
    "data-part": "pile",
  });
  label = h("p", { class: "pile-size" });
  /** @type {(string | null)[]} */
  faces = [];

  /** @param {(string | null)[]} faces Bottom first. Null is face down. */
  show(faces) {
    this.faces = faces;
    fill(this.element, ...stack(faces));
    this.label.textContent = faces.length
      ? n_("{count} card", "{count} cards", faces.length)
      : _("Empty");
  }

  /**
   * A pile like this one, to be swept away.
   * @param {(string | null)[]} faces
   */
  copy(faces) {
    return h("div", { class: "pile" }, ...stack(faces));
  }
}

/** @param {(string | null)[]} faces */
const stack = (faces) => faces.slice(-DRAWN).map((face) => newCard(face));
