/** The end of a hand: every hand from best to worst, or the one that went Nuclear. */

import { newCard } from "../../cards/element.js";
import { h, icon } from "../../lib/dom.js";
import { playSound } from "../../lib/sound.js";
import { _, p_ } from "../../lib/words.js";
import { atSeat } from "../../table/members.js";
import { animate, flip } from "../../table/scene/motion.js";
import { Sheet } from "../../table/scene/overlays.js";
import { hearts } from "./lives.js";

/** @import { Room } from "../../table/types.js" */
/** @import { Ending, Message, Shown } from "./types.js" */

/** @type {import("../../lib/sound.js").Note[]} */
const BLAST = [
  { for: 0.35, hz: 300, to: 1400, wave: "sawtooth", gain: 0.08 },
  { at: 0.3, for: 2.2, hz: 900, to: 50, wave: "noise", gain: 0.9 },
  { at: 0.3, for: 1.8, hz: 90, to: 28, gain: 0.7 },
];

export class Showdown {
  #sheet = new Sheet();

  /** @param {Room} room */
  constructor(room) {
    this.room = room;
  }

  /** @param {Message} message */
  draw(message) {
    const { view, events } = message;
    const witnessed = events.some(({ kind }) => kind === "show");
    if (!view.ending) this.#sheet.hide();
    else if (view.ending.cause === "nuclear") this.#nuclear(message, view.ending, witnessed);
    else this.#ranking(message, view.ending, witnessed);
  }

  /**
   * @param {Message} message
   * @param {Ending} ending
   * @param {boolean} witnessed
   */
  #ranking(message, { hands, losses, cause }, witnessed) {
    const rows = hands.map((shown) => this.#row(message, shown, losses[shown.seat]));
    const title = cause === "last_orbit" ? _("Ten orbits: showdown") : _("Showdown");
    const crowd = hands.length > 5 ? "crowded" : "";
    this.#sheet.show(`showdown ${crowd}`, title, h("ol", {}, ...rows));
    if (!witnessed) return;
    for (const [index, row] of rows.entries()) {
      for (const card of row.querySelectorAll("playing-card")) flip(card, 90 * index);
    }
    const { seat } = message.view;
    playSound("deal");
    playSound(seat !== null && losses[seat] ? "lose" : "chips", 90 * rows.length + 200);
  }

  /**
   * @param {Message} message
   * @param {Shown} shown
   * @param {number} lost
   */
  #row(message, { seat, cards, hand_name: handName }, lost) {
    const { wild, knocker, lives, tie } = message.view;
    const faces = cards.map((card) => newCard(card, wild));
    for (const face of faces)
      face.classList.toggle("lifted", !!tie?.deciders.includes(face.card ?? ""));
    return h(
      "li",
      { class: `${lost ? "loser" : ""} ${seat === message.seat ? "own" : ""}` },
      h(
        "div",
        { class: "shown-words" },
        h(
          "p",
          {},
          h("bdi", {}, this.room.who(seat)),
          atSeat(message, seat)?.bot && h("span", { class: "tag" }, _("Bot")),
          hearts(lives[seat], lost),
        ),
        h(
          "strong",
          {},
          seat === knocker &&
            h("span", { class: "tag knocked" }, p_("tag on whoever knocked", "Knock")),
          handName,
        ),
      ),
      h("div", { class: "cards" }, ...faces),
    );
  }

  /**
   * @param {Message} message
   * @param {Ending} ending
   * @param {boolean} witnessed
   */
  #nuclear({ view }, { hands: [shown], losses }, witnessed) {
    const cards = shown.cards.map((card) => newCard(card, view.wild));
    const toll = losses.flatMap((lost, seat) => {
      const left = view.lives[seat];
      const parts = [h("bdi", {}, this.room.who(seat)), `−${lost}`, hearts(left, lost)];
      const own = seat === view.seat && "own";
      return lost
        ? [h("li", { class: own }, ...parts, !left && h("span", { class: "tag" }, _("Out")))]
        : [];
    });
    this.#sheet.show(
      "nuclear",
      _("Nuclear!"),
      icon("nuclear"),
      h("div", { class: "cards" }, ...cards),
      h("p", {}, h("bdi", {}, this.room.who(shown.seat)), ": ", h("strong", {}, shown.hand_name)),
      h("ul", {}, ...toll),
    );
    if (witnessed) this.#blast(cards);
  }

  /** @param {Element[]} cards */
  #blast(cards) {
    playSound(BLAST);
    for (const [index, card] of cards.entries()) flip(card, 300 + 70 * index);
    const tremor = [0, -1, 0.9, -0.7, 0.5, -0.3, 0].map((em) => ({
      translate: `${em}em ${em / 2}em`,
    }));
    animate(this.room.scene, tremor, { duration: 700, delay: 300, easing: "linear" });
    // One swelling glow and two rings, and no flicker: flashes can bring on seizures.
    for (const [look, delay] of Object.entries({ fireball: 200, wave: 300, "wave late": 600 })) {
      const part = this.room.scene.appendChild(h("div", { class: `blast ${look}` }));
      const frames = [
        { scale: 0, opacity: 1 },
        { opacity: 0.9, offset: 0.45 },
        { scale: 1, opacity: 0 },
      ];
      animate(part, frames, { duration: 1500, delay, fill: "both" }, () => part.remove());
    }
  }
}
