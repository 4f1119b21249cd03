/** Draws a hold'em view, and moves cards and chips to show the events. */

import { asHeld } from "../../cards/order.js";
import { CardRow } from "../../cards/row.js";
import { flash } from "../../lib/dialogs.js";
import { h, redraw } from "../../lib/dom.js";
import { playSound } from "../../lib/sound.js";
import { _, n_, p_ } from "../../lib/words.js";
import { animate, arrive, deal, depart, flip, travel } from "../../table/scene/motion.js";
import { marker } from "../../table/scene/seat.js";
import { potOf, sum, winningsOf } from "./chips.js";
import { inHand, seatLabel, stackText } from "./seat-words.js";
import { chipsFor, labelledStack, stack } from "./stack.js";
import { brief, DEEDS, stakesText } from "./words.js";

/** @import { Seat } from "../../table/scene/seat.js" */
/** @import { GameEvent, Room } from "../../table/types.js" */
/** @import { Message, View } from "./types.js" */

/** More seats than this are drawn smaller, and say less. */
const ROOMY_SEATS = 6;

/** When the pot starts across to its winner. */
const PAID_AFTER = 450;

/**
 * @param {number} amount
 * @param {View} view
 * @param {string} [text]
 */
const chips = (amount, { blinds }, text = brief(amount)) => labelledStack(amount, blinds[1], text);

export class Felt {
  #board = new CardRow("board", _("Board"));
  #pots = h("div", { class: "pots" });
  #button = marker(_("Dealer button"), p_("on the dealer’s button", "D"));
  #handNo = 0;

  /** @param {Room} room */
  constructor(room) {
    this.room = room;
    this.crowded = room.scene.classList.toggle("crowded", room.seats.length > ROOMY_SEATS);
    this.bets = room.seats.map(({ element }) => element.appendChild(h("div", { class: "bet" })));
    for (const seat of room.seats) seat.loadManner = () => import("./manner.js");
    const places = Array.from({ length: 5 }, () => h("i"));
    this.#board.element.append(h("div", { class: "cards board-places" }, ...places));
    this.#board.element.dataset.part = "board";
    room.centre.append(this.#pots, this.#board.element);
  }

  /** @param {Message} message */
  draw(message) {
    const { view, events } = message;
    this.#clearAway(message);
    const counting = new Set(
      view.awards?.[0]?.winners.flatMap((seat) => view.seats[seat].best_five),
    );
    const dealt = this.room.seats.flatMap((seat) => this.#drawSeat(seat, message, counting));
    this.room.seats[view.button].element.append(this.#button);
    this.#drawPots(view);
    const { added } = this.#board.show(view.board);
    spotlight(this.#board, counting);
    deal(dealt, this.#board.element);
    if (events.length) for (const [index, card] of added.entries()) flip(card, 200 + 110 * index);
    for (const event of events) this.#enact(event, view);
  }

  /**
   * Sends off what the new view no longer has, while it is still there to copy.
   * @param {Message} message
   */
  #clearAway({ view, events }) {
    const newHand = view.hand_no !== this.#handNo;
    this.#handNo = view.hand_no;
    // Winnings lie where the bets did, and stay through whatever else happens before the deal.
    const over = view.awards && !events.some(({ kind }) => kind === "award");
    for (const { number, cards } of this.room.seats) {
      const bet = this.bets[number].firstElementChild;
      if (newHand) cards.show([]);
      if (newHand || over || !events.length) continue;
      if (bet instanceof HTMLElement && !view.seats[number].bet) depart(bet, this.#pots);
      if (!view.seats[number].cards.length && number !== view.seat) {
        for (const card of cards.cards) depart(card, this.#board.element);
      }
    }
    if (newHand) this.#board.show([]);
  }

  /**
   * @param {Seat} seat
   * @param {Message} message
   * @param {Set<string>} counting
   * @returns {[Element, number][]} the cards to deal to it, and when.
   */
  #drawSeat(seat, message, counting) {
    const { view, events } = message;
    const { number, element } = seat;
    const own = number === view.seat;
    const { cards, bet, hand_name: shownHand } = view.seats[number];
    const won = winningsOf(view, number);

    seat.score.textContent = stackText(message, number);
    seat.note.textContent = (own ? view.hand_name : shownHand) ?? "";
    element.classList.toggle("resting", !inHand(view.seats[number]));
    element.classList.toggle("shown", Boolean(cards[0]));
    element.classList.toggle("won", won > 0);
    redraw(this.bets[number], [bet, won], () => [
      won ? chips(won, view, `+${brief(won)}`) : bet > 0 && chips(bet, view),
    ]);
    seat.say(...seatLabel(view, number, this.crowded));

    const { added, turned } = seat.cards.show(own ? asHeld(view.hand) : cards);
    const sideWinner = won > 0 && !view.awards?.[0].winners.includes(number);
    spotlight(seat.cards, counting, !cards.length, sideWinner);
    if (!events.length) return [];
    const seats = view.seats.length;
    const order = (number - view.button - 1 + seats) % seats;
    for (const card of turned) flip(card);
    return added.map((card, round) => [card, 45 * (round * seats + order)]);
  }

  /** @param {View} view */
  #drawPots(view) {
    const total = potOf(view);
    const [main, ...sides] = view.pots;
    const parts = { main: brief(main ?? 0), side: brief(sum(sides)) };
    const split =
      sides.length > 2
        ? n_(
            "Main {main} · {count} side pot {side}",
            "Main {main} · {count} side pots {side}",
            sides.length,
            parts,
          )
        : _("Main {main} · Side {side}", { ...parts, side: sides.map(brief).join(" + ") });
    redraw(this.#pots, [total, view.pots], () => [
      // The figure counts this round's bets, but their chips still lie before the seats.
      total > 0 && chips(sum(view.pots), view, _("Pot {amount}", { amount: total })),
      sides.length > 0 && h("p", { class: "pot-parts" }, split),
    ]);
    this.#pots.firstElementChild?.setAttribute("data-part", "pot");
  }

  /**
   * @param {GameEvent} event
   * @param {View} view
   */
  #enact(event, view) {
    if (event.kind === "hand") {
      playSound("deal");
      if (event.risen)
        flash(_("Blinds rise to {stakes}", { stakes: stakesText(event.blinds, event.ante) }));
    } else if (event.kind === "antes") {
      for (const { number, avatar } of this.room.seats) {
        if (event.amounts[number]) travel(chips(event.amounts[number], view), avatar, this.#pots);
      }
    } else if (["board", "show", "reveal"].includes(event.kind)) {
      playSound("card", 200);
    } else if (event.kind === "act") {
      this.#enactDeed(event, view);
    } else if (event.kind === "award" && event.pot === 0) {
      for (const seat of this.room.seats) this.#pay(seat, view);
      playSound(view.seat !== null && winningsOf(view, view.seat) ? "win" : "chips", PAID_AFTER);
    }
  }

  /**
   * The winnings slide across, and a few of their chips run on to the winner.
   * @param {Seat} seat
   * @param {View} view
   */
  #pay({ number, score }, view) {
    const won = winningsOf(view, number);
    if (!won) return;
    arrive(this.bets[number], this.#pots, PAID_AFTER);
    for (const [index, value] of chipsFor(won, view.blinds[1]).slice(0, 6).entries()) {
      const chip = h("div", { class: "loose-chip" }, stack([value]));
      travel(chip, this.#pots, score, PAID_AFTER + 60 * index);
    }
  }

  /**
   * @param {GameEvent} event
   * @param {View} view
   */
  #enactDeed({ seat: number, deed, amount }, view) {
    const seat = this.room.seats[number];
    playSound(amount ? "chips" : deed === "fold" ? "sweep" : "tap");
    if (view.seats[number].bet) arrive(this.bets[number], seat.avatar);
    else if (amount) travel(chips(amount, view), seat.avatar, this.#pots);
    if (seat.deed.textContent || view.awards) return;
    // The deed that closed the round is gone from the view, but should be seen for a moment.
    const echo = seat.element.appendChild(h("div", { class: "seat-deed" }, DEEDS[deed].label));
    const timing = { delay: 900, duration: 250, fill: /** @type {const} */ ("both") };
    animate(echo, [{ opacity: 1 }, { opacity: 0 }], timing, () => echo.remove());
  }
}

/**
 * Lifts the cards that won the main pot, and dims the rest.
 * @param {CardRow} row
 * @param {Set<string>} counting
 * @param {boolean} [folded]
 * @param {boolean} [paid] A side pot's winner keeps their cards bright.
 */
function spotlight(row, counting, folded = false, paid = false) {
  row.mark("lifted", (card) => counting.has(card));
  row.mark("dim", (card) => folded || (counting.size > 0 && !counting.has(card) && !paid));
}
