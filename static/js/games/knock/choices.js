/** A turn: pick two cards to swap, or take the board, stand, knock or go Nuclear. */

import { fill, h } from "../../lib/dom.js";

/** @import { CardRow } from "../../cards/row.js" */
/** @import { Room } from "../../table/types.js" */
/** @import { Message } from "./types.js" */

export class Choices {
  /** @type {Message | undefined} */
  #message;
  /** @type {string | null} */
  #give = null;
  /** @type {string | null} */
  #take = null;

  #hint = h("p", { class: "hint", "aria-live": "polite" });
  #swap = h("button", { class: "button primary", onclick: () => this.#swapPicked() }, "Swap");
  #nuclear = this.#button("go-nuclear", "nuclear");
  #takeAll = this.#button("", "swap_all", "blind_swap");
  #keep = this.#button("calm", "stand", "pass");
  #knock = this.#button("rap", "knock");

  /**
   * @param {Room} room
   * @param {CardRow} board
   */
  constructor(room, board) {
    this.room = room;
    this.board = board;
    this.hand = room.own?.cards;
    board.onPick = (card) => {
      this.#take = card === this.#take ? null : card;
      this.#redraw();
    };
    if (this.hand) {
      this.hand.onPick = (card) => {
        this.#give = card === this.#give ? null : card;
        this.#redraw();
      };
    }
    this.#nuclear.textContent = "Go Nuclear";
    this.#knock.textContent = "Knock";
    room.controls.append(
      h(
        "div",
        { class: "choices" },
        h("div", { class: "choice-line" }, this.#nuclear, this.#hint, this.#swap),
        h("div", { class: "row" }, this.#takeAll, this.#keep, this.#knock),
      ),
    );
  }

  /** @param {Message} message */
  offer(message) {
    if (message.turn !== this.#message?.turn) this.#give = this.#take = null;
    this.#message = message;
    this.#redraw();
  }

  #redraw() {
    if (!this.#message) return;
    const { view } = this.#message;
    const open = view.board_name !== null;
    const picking = this.#may("swap_one");
    this.hand?.offer(picking, this.#give);
    this.board.offer(picking, this.#take);
    this.#takeAll.textContent = open ? "Swap all" : "Blind swap";
    this.#keep.textContent = open ? "Stand" : "Pass";
    this.#takeAll.disabled = this.#keep.disabled = !this.#may("stand", "pass");
    this.#knock.disabled = !this.#may("knock");
    this.#nuclear.hidden = !this.#may("nuclear");
    this.#swap.hidden = !picking;
    this.#swap.disabled = !(this.#give && this.#take);
    const [lead, rest] = this.#advice(this.#message);
    fill(this.#hint, h("strong", {}, lead), ` ${rest}`);
  }

  /**
   * @param {Message} message
   * @returns {[string, string]}
   */
  #advice({ view, actor }) {
    if (!this.#may("stand", "pass")) {
      const locked = view.knocker !== null && view.knocker === view.seat;
      const waiting = actor === null ? "" : `Waiting for ${this.room.who(actor)}…`;
      return [locked ? "Your hand is locked." : "", waiting];
    }
    if (this.#give && this.#take) {
      const [own, other] = [view.hand.indexOf(this.#give), view.board.indexOf(this.#take)];
      return [view.swap_names[own][other], "after this swap"];
    }
    const lead = view.knocker !== null ? "Your last turn." : "Your turn.";
    if (this.#give) return [lead, "Now tap a card on the board."];
    if (this.#take) return [lead, "Now tap one of yours."];
    if (this.#may("nuclear")) return [lead, ""];
    const blind = "Take the board unseen, or keep your hand.";
    return [lead, view.board_name ? "Tap a card of yours and one on the board." : blind];
  }

  #swapPicked() {
    this.room.play({ kind: "swap_one", give: this.#give, take: this.#take });
  }

  /** @param {...string} kinds */
  #may(...kinds) {
    return Boolean(this.#message?.legal.some(({ kind }) => kinds.includes(kind)));
  }

  /**
   * @param {string} look
   * @param {...string} kinds The button plays whichever of these is legal.
   */
  #button(look, ...kinds) {
    const onclick = () => {
      const kind = kinds.find((each) => this.#may(each));
      if (kind) this.room.play({ kind });
    };
    return h("button", { class: `button ${look}`, onclick });
  }
}
