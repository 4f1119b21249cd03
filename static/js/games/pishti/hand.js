/** Tap a card to play it. */

import { withCards, written } from "../../cards/words.js";
import { h, redraw } from "../../lib/dom.js";
import { shortName, sidesInOrder } from "./words.js";

/** @import { Room } from "../../table/types.js" */
/** @import { Message } from "./types.js" */

/** The next card slides under the finger, so the second tap of a double tap must not play it. */
const DOUBLE_TAP = 350;

export class Hand {
  #hint = h("div", { class: "hint" });
  #resting = false;
  #myTurn = false;

  /** @param {Room} room */
  constructor(room) {
    this.room = room;
    this.row = room.own?.cards;
    if (this.row) this.row.onPick = (card) => this.#play(card);
    room.controls.append(this.#hint);
  }

  /** @param {Message} message */
  offer({ legal, view, actor }) {
    this.#myTurn = legal.some(({ kind }) => kind === "play");
    this.#offerCards();
    const { who } = this.room;
    const waiting = actor === null ? "Counting up…" : `Waiting for ${who(actor)}…`;
    const turn = this.#myTurn ? "Your turn. Tap a card." : waiting;
    const taken = sidesInOrder(view).map(
      (side) => `${shortName(view, side, who)}\u00a0${view.sides[side].cards}`,
    );
    const buried = view.buried.length ? `You found under the pile ${written(view.buried)}` : "";
    redraw(this.#hint, [turn, taken, buried], () => [
      h("strong", {}, turn),
      h("p", {}, `Cards taken: ${taken.join(" · ")}`),
      h("p", {}, ...withCards(buried)),
    ]);
  }

  #offerCards() {
    this.row?.offer(this.#myTurn && !this.#resting);
  }

  /** @param {string} card */
  #play(card) {
    this.room.play({ kind: "play", card });
    this.#resting = true;
    this.#offerCards();
    setTimeout(() => {
      this.#resting = false;
      this.#offerCards();
    }, DOUBLE_TAP);
  }
}
