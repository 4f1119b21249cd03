/** Tap a card to play it. */

import { withCards, written } from "../../cards/words.js";
import { h, redraw } from "../../lib/dom.js";
import { press } from "../../lib/shortcuts.js";
import { shortName, sidesInOrder } from "./words.js";

/** @import { Room } from "../../table/types.js" */
/** @import { Message } from "./types.js" */

/** The next card slides under the finger, so the second tap of a double tap must not play it. */
const DOUBLE_TAP = 350;

export class Hand {
  #hint = h("div", { class: "hint" });
  #resting = false;
  /** @type {unknown[]} */
  #playable = [];

  /** @param {Room} room */
  constructor(room) {
    this.room = room;
    this.row = room.own?.cards;
    if (this.row) this.row.onPick = (card) => this.#play(card);
    room.controls.append(this.#hint);
    room.shortcut("1234", "Play a card, from the left", (index) => press(this.row?.buttons[index]));
  }

  /** @param {Message} message */
  offer({ legal, view, actor }) {
    this.#playable = legal.flatMap(({ card }) => card ?? []);
    this.#offerCards();
    const { who } = this.room;
    const waiting = actor === null ? "Counting up…" : `Waiting for ${who(actor)}…`;
    const anyCard = this.#playable.length === view.hand.length;
    const yours = anyCard ? "Your turn. Tap a card." : "Your turn.";
    const turn = this.#playable.length ? yours : waiting;
    const taken = sidesInOrder(view).map(
      (side) => `${shortName(view, side, who)}\u00a0${view.sides[side].cards}`,
    );
    const buried = view.buried.length ? `You found under the pile ${written(view.buried)}` : "";
    redraw(this.#hint, [turn, taken, buried], () => [
      h("strong", {}, turn),
      h("p", {}, `Cards taken: ${taken.join(" · ")}`),
      h("p", { "data-part": "buried" }, ...withCards(buried)),
    ]);
  }

  #offerCards() {
    this.row?.offer(this.#resting ? [] : this.#playable);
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
