/** Tap a card to play it. */

import { withCards, written } from "../../cards/words.js";
import { h, redraw } from "../../lib/dom.js";
import { press } from "../../lib/shortcuts.js";
import { _ } from "../../lib/words.js";
import { Claiming, DOUBLE_TAP } from "./claiming.js";
import { shortName, withBestRival } from "./words.js";

/** @import { Room } from "../../table/types.js" */
/** @import { Message } from "./types.js" */

export class Hand {
  #hint = h("div", { class: "hint" });
  #resting = false;
  /** @type {unknown[]} */
  #playable = [];
  /** @type {Message | undefined} */
  #message;

  /** @param {Room} room */
  constructor(room) {
    this.room = room;
    this.row = room.own?.cards;
    if (this.row) this.row.onPick = (card) => this.#play(card);
    this.claiming = new Claiming(room, () => this.#message && this.offer(this.#message));
    room.controls.append(h("div", { class: "turn" }, this.#hint, this.claiming.element));
    room.shortcut("1234", _("Play a card, from the left"), (index) =>
      press(this.row?.buttons[index]),
    );
  }

  get homes() {
    return [...this.claiming.homes, ...(this.row?.buttons ?? [])];
  }

  /** @param {Message} message */
  offer(message) {
    this.#message = message;
    this.#playable = message.legal.filter(({ kind }) => kind === "play").map(({ card }) => card);
    this.#offerCards();
    this.claiming.offer(message);
    const asked = this.claiming.prompt;
    if (asked) redraw(this.#hint, asked, () => [h("strong", {}, asked[0]), h("p", {}, asked[1])]);
    else this.#tellTurn(message);
  }

  /** @param {Message} message */
  #tellTurn({ view, actor }) {
    const { who } = this.room;
    const waiting =
      actor === null ? _("Counting up…") : _("Waiting for {name}…", { name: who(actor) });
    const anyCard = this.#playable.length === view.hand.length;
    const yours = anyCard ? _("Your turn. Tap a card.") : _("Your turn.");
    const turn = this.#playable.length ? yours : waiting;
    const taken = withBestRival(view, (side) => view.sides[side].cards).map(
      (side) => `${shortName(view, side, who)}\u00a0${view.sides[side].cards}`,
    );
    const buried = view.buried.length
      ? _("You found under the pile {cards}", { cards: written(view.buried) })
      : "";
    redraw(this.#hint, [turn, taken, buried], () => [
      h("strong", {}, turn),
      h("p", {}, _("Cards taken: {counts}", { counts: taken.join(" · ") })),
      h("p", { "data-part": "buried" }, ...withCards(buried)),
    ]);
  }

  #offerCards() {
    this.row?.offer(this.#resting ? [] : this.#playable);
  }

  /** @param {string} card */
  #play(card) {
    this.room.play({ kind: this.claiming.armed ? "claim" : "play", card });
    // The next card slides under the finger, so the second tap of a double tap must not play it.
    this.#resting = true;
    this.#offerCards();
    setTimeout(() => {
      this.#resting = false;
      this.#offerCards();
    }, DOUBLE_TAP);
  }
}
