/** Draws a Pishti view, and moves the cards to show the events. */

import { asHeld } from "../../cards/order.js";
import { written } from "../../cards/words.js";
import { h, redraw } from "../../lib/dom.js";
import { playSound } from "../../lib/sound.js";
import { _, p_ } from "../../lib/words.js";
import { animate, arrive, deal, travel } from "../../table/scene/motion.js";
import { banner } from "../../table/scene/overlays.js";
import { marker } from "../../table/scene/seat.js";
import { Captures, heap } from "./heaps.js";
import { Pile } from "./pile.js";
import { pointsOf, pointsText, shortName, takenText, withBestRival } from "./words.js";

/** @import { Seat } from "../../table/scene/seat.js" */
/** @import { GameEvent, Room } from "../../table/types.js" */
/** @import { Message, Played, View } from "./types.js" */

/** How long a capturing card lies on the pile before both are swept away. */
const HOLD = 650;
const SPARKS = 14;

export class Felt {
  #pile = new Pile();
  /** @type {Captures[]} By side. */
  #captures = [];
  #stock = h("div", { class: "stock", "data-part": "stock" });
  #button = marker(_("Dealer"), p_("on the dealer’s button", "D"));

  /** @param {Room} room */
  constructor(room) {
    this.room = room;
    room.centre.append(this.#pile.element, this.#pile.label);
    room.scene.append(this.#stock);
  }

  /** @param {Message} message */
  draw({ view, events }) {
    const { who, seats, handLimit } = this.room;
    const play = events.find(({ kind }) => kind === "play" || kind === "claim");
    const answer = events.find(({ kind }) => kind === "believe" || kind === "challenge");
    const from = play && (seats[play.seat].cards.find(play.card) ?? seats[play.seat].cards.element);
    const start = from?.getBoundingClientRect();
    const swept = play?.taken ? this.#pile.copy([...this.#pile.faces, play.card]) : undefined;
    const [lone] = this.#pile.faces;

    const sides = withBestRival(view, (side) => pointsOf(view, side));
    const score = sides.map((side) => pointsOf(view, side));
    const names = sides.map((side) => shortName(view, side, who));
    this.room.headline(`${names[0]} ${score[0]}–${score[1]} ${names[1]}`, goalOf(view, handLimit));
    const claimed = view.claimant === undefined ? [] : [null];
    this.#pile.show([...Array(view.face_down).fill(null), ...view.pile, ...claimed]);
    if (claimed.length) this.#pile.label.textContent = _("Pishti?");
    this.#stock.hidden = view.tally !== null;
    redraw(this.#stock, view.stock, () => [
      heap(view.stock),
      h("p", {}, view.stock ? _("{cards} left", { cards: view.stock }) : _("Last cards")),
    ]);
    this.#drawCaptures(view);
    for (const seat of seats) this.#drawSeat(seat, view);
    seats[view.dealer].element.append(this.#button);

    if (play && start) this.#enactPlay(play, start, swept);
    if (answer) this.#enactAnswer(answer, lone);
    if (events.some(({ kind }) => kind === "round")) this.#deal(play || answer ? 350 : 0);
  }

  /**
   * Each side's lie by its first seat, counting from the viewer's.
   * @param {View} view
   */
  #drawCaptures({ seat, sides }) {
    const { seats } = this.room;
    for (const step of sides.keys()) {
      const { number, element } = seats[((seat ?? 0) + step) % seats.length];
      const side = number % sides.length;
      if (!this.#captures[side]) {
        this.#captures[side] = new Captures();
        element.append(this.#captures[side].element);
      }
      this.#captures[side].show(sides[side]);
    }
  }

  /** @param {number} seat */
  #capturesOf(seat) {
    return this.#captures[seat % this.#captures.length].element;
  }

  /**
   * @param {Seat} seat
   * @param {View} view
   */
  #drawSeat(seat, view) {
    const { number } = seat;
    const side = number % view.sides.length;
    seat.score.textContent = pointsText(pointsOf(view, side));
    seat.note.textContent = takenText(view.sides[side].cards);
    seat.cards.show(
      number === view.seat ? asHeld(view.hand) : Array(view.hand_sizes[number]).fill(null),
    );
    seat.say(...label(view.last[number]));
  }

  /**
   * @param {GameEvent} play
   * @param {DOMRect} from
   * @param {HTMLElement} [swept]
   */
  #enactPlay({ seat, pishti }, from, swept) {
    playSound("card");
    if (swept) travel(swept, this.#pile.element, this.#capturesOf(seat), HOLD);
    const top = (swept ?? this.#pile.element).lastElementChild;
    if (top?.isConnected) arrive(top, from);
    if (swept) playSound("sweep", HOLD);
    if (pishti) this.#celebrate(pishti > 10 ? _("Jack pishti!") : _("Pishti!"), seat, pishti);
  }

  /**
   * @param {GameEvent} answer
   * @param {string | null} lone
   */
  #enactAnswer({ kind, seat, claimant, card = null, points, true: upheld }, lone) {
    if (kind === "challenge" && !upheld) return this.#celebrate(_("A bluff!"), seat, points);
    const swept = this.#pile.copy([lone, card]);
    travel(swept, this.#pile.element, this.#capturesOf(claimant), HOLD);
    playSound("sweep", HOLD);
    this.#celebrate(upheld ? _("A true pishti!") : _("Believed"), claimant, points);
  }

  /**
   * @param {string} title
   * @param {number} seat
   * @param {number} prize
   */
  #celebrate(title, seat, prize) {
    banner(title, `${this.room.who(seat)} +${prize}`);
    playSound(prize > 10 ? "fanfare" : "win", 200);
    for (let index = 0; index < SPARKS; index++) {
      const spark = this.room.centre.appendChild(h("i", { class: "spark" }));
      const turn = `rotate(${index / SPARKS}turn)`;
      const frames = [
        { transform: `${turn} translateY(0) scale(0)`, opacity: 1 },
        { opacity: 1, offset: 0.7 },
        { transform: `${turn} translateY(${index % 2 ? 14 : 10}em) scale(1)`, opacity: 0 },
      ];
      animate(spark, frames, { duration: 800, delay: 250 }, () => spark.remove());
    }
  }

  /** @param {number} delay */
  #deal(delay) {
    playSound("deal", delay);
    deal(
      this.room.seats.flatMap(({ cards, number }) =>
        cards.cards.map((card, round) => [card, delay + 80 * round + 20 * number]),
      ),
      this.#stock,
    );
  }
}

/**
 * @param {View} view
 * @param {number} limit How many deals are played at most, or 0.
 */
function goalOf({ hand_no: number, target }, limit) {
  if (!target) return _("One deal");
  if (limit) return _("Deal {number} of {limit}", { number, limit });
  return _("Deal {number} · to {target}", { number, target });
}

/**
 * @param {Played | null} last
 * @returns {Parameters<Seat["say"]>}
 */
function label(last) {
  if (!last) return [""];
  if (!last.card) return [last.pishti ? _("Believed") : _("Claims a pishti"), "bold"];
  const card = written([last.card]);
  if (last.pishti) return [`${card} ${_("Pishti!")}`, "bold"];
  return last.taken
    ? [_("{card} took {cards}", { card, cards: last.taken }), "bold"]
    : [_("Played {card}", { card })];
}
