/** A turn: pick two cards to swap, or take the board, stand, knock or go Nuclear. */

import { spoken } from "../../cards/words.js";
import { announce } from "../../lib/announce.js";
import { fill, h } from "../../lib/dom.js";
import { enable } from "../../lib/focus.js";
import { press } from "../../lib/shortcuts.js";
import { _, pieces } from "../../lib/words.js";

/** @import { CardRow } from "../../cards/row.js" */
/** @import { Doubt, Room } from "../../table/types.js" */
/** @import { Message } from "./types.js" */

/** @type {Record<string, Doubt | undefined>} */
const DOUBTS = {
  knock: {
    title: _("Knock?"),
    text: _("If your hand is the worst, you lose two lives."),
    yes: _("Knock"),
  },
  blind_swap: {
    title: _("Swap blind?"),
    text: _("You give up all five cards for five unseen."),
    yes: _("Swap"),
  },
  swap_all: {
    title: _("Swap all five?"),
    text: _("Your whole hand goes to the board."),
    yes: _("Swap"),
  },
};

export class Choices {
  /** @type {Message | undefined} */
  #message;
  /** @type {string | null} */
  #give = null;
  /** @type {string | null} */
  #take = null;

  #hint = h("p", { class: "hint" });
  #swap = h(
    "button",
    { class: "button primary", "data-part": "swap", onclick: () => this.#swapPicked() },
    _("Swap"),
  );
  #nuclear = this.#button("nuclear", "go-nuclear", "nuclear");
  #takeAll = this.#button("swap-all", "", "swap_all", "blind_swap");
  #keep = this.#button("keep", "calm", "stand", "pass");
  #knock = this.#button("knock", "rap", "knock");
  homes = [this.#keep];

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
      this.#picked();
    };
    if (this.hand) {
      this.hand.onPick = (card) => {
        this.#give = card === this.#give ? null : card;
        this.#picked();
      };
    }
    this.#nuclear.textContent = _("Go Nuclear");
    this.#knock.textContent = _("Knock");
    room.controls.append(
      h(
        "div",
        { class: "choices" },
        h("div", { class: "choice-line" }, this.#nuclear, this.#hint, this.#swap),
        h("div", { class: "row" }, this.#takeAll, this.#keep, this.#knock),
      ),
    );
    room.shortcut("12345", _("Pick a card of yours"), (index) => press(this.hand?.buttons[index]));
    room.shortcut("67890", _("Pick a card on the board"), (index) => press(board.buttons[index]));
    room.shortcut("W", _("Swap the two picked"), this.#swap);
    room.shortcut("A", _("Swap all, or blind swap"), this.#takeAll);
    room.shortcut("C", _("Stand or pass"), this.#keep);
    room.shortcut("K", _("Knock"), this.#knock);
    room.shortcut("G", _("Go Nuclear"), this.#nuclear);
  }

  /** @param {Message} message */
  offer(message) {
    if (message.turn !== this.#message?.turn) this.#give = this.#take = null;
    this.#message = message;
    this.#redraw();
  }

  #picked() {
    this.#redraw();
    const picks = [
      this.#give && _("Give {card}.", { card: `[${this.#give}]` }),
      this.#take && _("Take {card}.", { card: `[${this.#take}]` }),
    ];
    const result = this.#give && this.#take && `${this.#hint.textContent}.`;
    announce(spoken([...picks, result].filter(Boolean).join(" ") || _("Nothing picked.")));
  }

  #redraw() {
    if (!this.#message) return;
    const { view, legal } = this.#message;
    const open = view.board_name !== null;
    const picking = this.#may("swap_one");
    this.hand?.offer(
      legal.map(({ give }) => give),
      this.#give,
    );
    this.board.offer(
      legal.map(({ take }) => take),
      this.#take,
    );
    this.#takeAll.textContent = open ? _("Swap all") : _("Blind swap");
    this.#keep.textContent = open ? _("Stand") : _("Pass");
    enable(this.#takeAll, this.#may("swap_all", "blind_swap"));
    enable(this.#keep, this.#may("stand", "pass"));
    enable(this.#knock, this.#may("knock"));
    this.#nuclear.hidden = !this.#may("nuclear");
    this.#swap.hidden = !picking;
    enable(this.#swap, Boolean(this.#give && this.#take));
    fill(this.#hint, ...this.#advice(this.#message));
  }

  /** @param {Message} message */
  #advice({ view, actor, legal, lesson }) {
    if (!legal.length) {
      const locked = view.knocker !== null && view.knocker === view.seat;
      const waiting =
        actor === null ? "" : _("Waiting for {name}…", { name: this.room.who(actor) });
      return led(locked ? _("Your hand is locked.") : "", waiting);
    }
    if (this.#give && this.#take) {
      const [own, other] = [view.hand.indexOf(this.#give), view.board.indexOf(this.#take)];
      const hand = h("strong", {}, view.swap_names[own][other]);
      return pieces(_("{hand} after this swap"), { hand });
    }
    const lead = view.knocker !== null ? _("Your last turn.") : _("Your turn.");
    if (this.#give) return led(lead, _("Now tap a card on the board."));
    if (this.#take) return led(lead, _("Now tap one of yours."));
    if (this.#may("nuclear") || lesson) return led(lead, "");
    const blind = _("Take the board unseen, or keep your hand.");
    return led(lead, view.board_name ? _("Tap a card of yours and one on the board.") : blind);
  }

  #swapPicked() {
    this.room.play({ kind: "swap_one", give: this.#give, take: this.#take });
  }

  /** @param {...string} kinds */
  #may(...kinds) {
    return Boolean(this.#message?.legal.some(({ kind }) => kinds.includes(kind)));
  }

  /**
   * @param {string} part
   * @param {string} look
   * @param {...string} kinds The button plays whichever of these is legal.
   */
  #button(part, look, ...kinds) {
    const onclick = () => {
      const kind = kinds.find((each) => this.#may(each));
      if (kind) this.room.play({ kind }, DOUBTS[kind]);
    };
    return h("button", { class: `button ${look}`, "data-part": part, onclick });
  }
}

/** @type {(lead: string, rest: string) => (HTMLElement | string)[]} */
const led = (lead, rest) => [h("strong", {}, lead), ` ${rest}`];
