/** Draws a Knock Poker view, and moves the cards to show the events. */

import { newCard } from "../../cards/element.js";
import { rankIndex } from "../../cards/names.js";
import { asHeld } from "../../cards/order.js";
import { CardRow } from "../../cards/row.js";
import { fill, h } from "../../lib/dom.js";
import { playSound } from "../../lib/sound.js";
import { _, lowerFirst, n_, p_ } from "../../lib/words.js";
import { animate, arrive, deal, depart, flip } from "../../table/scene/motion.js";
import { banner, clearBanner } from "../../table/scene/overlays.js";
import { marker } from "../../table/scene/seat.js";
import { heart, hearts } from "./lives.js";
import { ranksText, wildText } from "./words.js";

/** @import { Seat } from "../../table/scene/seat.js" */
/** @import { GameEvent, Room } from "../../table/types.js" */
/** @import { Message, View } from "./types.js" */

const DRAW_SHOWN_FOR = 3400;
const FACE_DOWN = [null, null, null, null, null];
const RAPS = [0, 0.16, 0.32].map((at) => ({ at, for: 0.11, hz: 170, to: 70, gain: 0.7 }));

/** @type {Record<string, string>} */
const DEEDS = {
  pass: p_("what a seat did", "Pass"),
  stand: p_("what a seat did", "Stand"),
  blind_swap: p_("what a seat did", "Blind swap"),
  swap_one: _("Swapped one"),
  swap_all: _("Swapped all"),
  knock: _("Knocked"),
  nuclear: _("Nuclear"),
};

/** @param {number} lives */
const inCentre = (lives) => n_("{count} life in the centre", "{count} lives in the centre", lives);

export class Felt {
  board = new CardRow("board", _("Board"));
  #boardName = h("p", { class: "board-name" });
  #kitty = h("div", { class: "kitty" });
  #button = marker(_("Knock button"), p_("on the knock button", "B"));
  /** @type {Map<number, string>} The card that each seat took, if it was seen being taken. */
  #took = new Map();
  /** @type {HTMLElement[]} */
  #drawn = [];
  #handNo = 0;

  /** @param {Room} room */
  constructor(room) {
    this.room = room;
    this.board.element.dataset.part = "board";
    room.centre.append(this.#boardName, this.board.element);
    room.scene.append(this.#kitty);
  }

  /** @param {Message} message */
  draw({ view, events, lesson }) {
    this.#clearAway(view, events);
    const stage = view.board_name
      ? _("Orbit {number} of 10", { number: view.orbit })
      : _("Blind orbit");
    const closing =
      view.knocker !== null ? _("Last turns") : view.last_orbit ? _("Last orbit") : "";
    const parts = { number: view.hand_no, limit: this.room.handLimit };
    const hand = parts.limit ? _("Hand {number} of {limit}", parts) : _("Hand {number}", parts);
    const wilds = view.wild ? _("{ranks} wild", { ranks: ranksText(view.wild) }) : _("No wilds");
    this.room.headline(
      view.ending ? p_("the hand has ended", "Hand over") : closing || stage,
      `${hand} · ${wilds}`,
    );
    this.room.scene.classList.toggle("closing", Boolean(closing) && !view.ending);
    this.#kitty.hidden = view.ending !== null;
    this.#drawKitty(view, closing);
    this.#boardName.textContent = view.board_name
      ? _("Board: {hand}", { hand: lowerFirst(view.board_name) })
      : _("Board: face down");
    this.board.show(view.board, view.wild);
    this.board.mark("fresh", (card) => events.some(({ give }) => give === card));
    for (const seat of this.room.seats) this.#drawSeat(seat, view);
    this.room.seats[view.button].element.append(this.#button);
    // A lesson opens with an idea of its own, and leaves the draw to the log.
    for (const event of events) if (!lesson || event.kind !== "draw") this.#enact(event, view);
  }

  /**
   * @param {View} view
   * @param {GameEvent[]} events
   */
  #clearAway(view, events) {
    if (this.#drawn.length) clearBanner();
    for (const card of this.#drawn.splice(0)) card.remove();
    if (view.hand_no !== this.#handNo || !events.length) this.#took.clear();
    this.#handNo = view.hand_no;
    for (const { kind, seat, take } of events) {
      if (kind === "swap_one") this.#took.set(seat, take);
      const whole = kind === "swap_all" || kind === "blind_swap";
      for (const card of this.board.cards) {
        const taken = whole || (kind === "swap_one" && card.card === take);
        if (taken && seat !== view.seat) depart(card, this.room.seats[seat].cards.element);
      }
    }
  }

  /**
   * @param {View} view
   * @param {string} closing
   */
  #drawKitty({ centre, wild, knocker }, closing) {
    const label = inCentre(centre);
    const knocked = knocker === null ? "" : _("{name} knocked", { name: this.room.who(knocker) });
    fill(
      this.#kitty,
      h(
        "div",
        { class: "kitty-row", "data-part": "centre" },
        h("span", { role: "img", "aria-label": label }, heart(), String(centre)),
        h(
          "span",
          { class: wild && "wild" },
          wild ? _("★ {rank} wild", { rank: rankIndex(wild) }) : _("No wilds"),
        ),
      ),
      closing &&
        h("p", { class: "closing-note" }, h("strong", {}, closing), h("span", {}, knocked)),
    );
  }

  /**
   * @param {Seat} seat
   * @param {View} view
   */
  #drawSeat(seat, view) {
    const { number } = seat;
    const own = number === view.seat;
    const lives = view.lives[number];
    const deed = lives ? view.last[number] : null;
    const took = deed === "swap_one" && this.#took.get(number);
    fill(seat.score, lives ? hearts(lives) : p_("of the game", "Out"));
    seat.note.textContent = (own && view.hand_name) || "";
    seat.say(
      took ? _("Took {card}", { card: `[${took}]` }) : deed ? DEEDS[deed] : "",
      deed === "knock" ? "alarm" : "",
    );
    seat.cards.show(own ? asHeld(view.hand) : lives ? FACE_DOWN : [], view.wild);
  }

  /**
   * @param {GameEvent} event
   * @param {View} view
   */
  #enact(event, view) {
    switch (event.kind) {
      case "draw":
        return this.#showDraw(event.cards);
      case "hand":
        return this.#deal(view);
      case "board":
        for (const [index, card] of this.board.cards.entries()) flip(card, 60 * index);
        return playSound("deal");
      case "swap_one":
      case "swap_all":
      case "blind_swap":
        return this.#swap(event, view);
      case "knock": {
        const shake = [0, 0.3, 0, 0.3, 0, 0.3, 0].map((down) => ({ translate: `0 ${down}em` }));
        animate(this.room.scene, shake, { duration: 350, easing: "linear" });
        banner(_("Knock!"), _("One more turn each"), { tone: "alarm", lasts: 1300 });
        return playSound(RAPS);
      }
      case "last_orbit":
        return banner(_("Last orbit"), _("Then the hands are shown"), { tone: "alarm" });
      case "pass":
      case "stand":
        return playSound("card");
    }
  }

  /** @param {string[]} cards */
  #showDraw(cards) {
    this.#drawn = this.room.seats.map(({ element, number }) =>
      element.appendChild(h("div", { class: "drawn" }, newCard(cards[number]))),
    );
    for (const [index, card] of this.#drawn.entries()) flip(card, 90 * index);
    banner(_("The draw"), _("Highest card takes the button"), { lasts: DRAW_SHOWN_FOR });
    setTimeout(() => {
      for (const card of this.#drawn.splice(0)) card.remove();
    }, DRAW_SHOWN_FOR);
  }

  /** @param {View} view */
  #deal(view) {
    playSound("deal");
    if (view.wild) banner(wildText(view.wild), inCentre(view.centre));
    deal(
      this.room.seats.flatMap(({ cards, number }) =>
        cards.cards.map((card, round) => [card, 70 * round + 12 * number]),
      ),
      this.board.element,
    );
  }

  /**
   * @param {GameEvent} event
   * @param {View} view
   */
  #swap({ kind, seat, give, take }, view) {
    const { cards } = this.room.seats[seat];
    const one = kind === "swap_one";
    playSound(one ? "card" : "sweep");
    for (const card of this.board.cards) {
      if (!one || card.card === give) arrive(card, cards.element, 120);
    }
    for (const card of seat === view.seat ? cards.cards : []) {
      if (!one || card.card === take) arrive(card, this.board.find(give) ?? this.board.element);
    }
  }
}
