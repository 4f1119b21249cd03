/** The profile editor: a real seat that follows the form. */

import { all, byId, fill, h } from "../lib/dom.js";
import { _, figure } from "../lib/words.js";
import { Seat } from "../table/scene/seat.js";

const FACES = 8;

const form = byId("profile", HTMLFormElement);
const seat = new Seat(0, "mirror");

/** @param {string} name */
const chosen = (name) => String(new FormData(form).get(name) ?? "");

/**
 * @param {string} face
 * @param {string} [kind]
 */
const portrait = (face, kind) => `/avatars/${kind || chosen("avatar") || "person"}/${face}.svg`;

function offerFaces() {
  const random = crypto.getRandomValues(new Uint32Array(FACES - 1));
  const faces = [chosen("face"), ...Array.from(random, (n) => n.toString(16).padStart(8, "0"))];
  const choices = faces.map((face, index) => {
    const radio = { type: "radio", name: "face", value: face, checked: index === 0 };
    return h(
      "label",
      {},
      h("input", { ...radio, "aria-label": _("Face {number}", { number: index + 1 }) }),
      h("img", { class: "avatar", alt: "", "data-face": face }),
    );
  });
  fill(byId("faces"), ...choices);
  reflect();
}

function reflect() {
  seat.dress({
    name: chosen("name"),
    avatar: portrait(chosen("face")),
    frame: chosen("frame"),
    title: chosen("title"),
    back: chosen("back"),
    bot: false,
  });
  byId("mirror").dataset.felt = chosen("felt") || "baize";
  for (const image of all("#profile img")) {
    image.setAttribute("src", portrait(image.dataset.face ?? chosen("face"), image.dataset.kind));
  }
}

seat.cards.show([null, null]);
seat.score.textContent = figure(1500);
byId("mirror-seat").append(seat.element);
form.addEventListener("input", reflect);
byId("more-faces").addEventListener("click", offerFaces);
offerFaces();
