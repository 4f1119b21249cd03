/** Fold, check or call, and raise. */

import { announce } from "../../lib/announce.js";
import { fill, h } from "../../lib/dom.js";
import { enable } from "../../lib/focus.js";
import { press } from "../../lib/shortcuts.js";
import { _, figure, p_ } from "../../lib/words.js";
import { RaiseAmount } from "./raise-amount.js";
import { whyIdle } from "./seat-words.js";
import { ShowAhead } from "./show-ahead.js";
import { DEEDS } from "./words.js";

/** @import { Action, Doubt, Room } from "../../table/types.js" */
/** @import { Message } from "./types.js" */

/** @type {Doubt} */
const FREE_CHECK = {
  title: _("Fold without a bet to call?"),
  text: _("You can check and stay in the hand for nothing."),
  yes: DEEDS.fold.label,
  always: true,
};

/** @type {Doubt} */
const ALL_IN = {
  title: _("Go all in?"),
  text: _("You stake every chip that you have."),
  yes: _("All in"),
};

export class Betting {
  /** @type {Action[]} */
  #legal = [];
  #street = "";
  #opening = true;
  #callIsAllIn = false;

  #amount = new RaiseAmount(
    () => this.#labelRaise(),
    (entered) => {
      this.#raiseButton.focus();
      if (entered) press(this.#raiseButton);
    },
  );
  #foldButton = h("button", { class: "button", onclick: () => this.#fold() }, DEEDS.fold.label);
  #callButton = h("button", {
    class: "button calm",
    "data-part": "call",
    onclick: () => this.#call(),
  });
  #raiseButton = h("button", {
    class: "button primary",
    "data-part": "raise",
    onclick: () => this.#raise(),
  });
  #waitingFor = h("p");
  #checkFold = h("input", { type: "checkbox", role: "switch" });
  #checkFoldLabel = h("label", { class: "switch" }, _("Check/fold"), this.#checkFold);
  #ahead = h("div", { class: "ahead" }, this.#waitingFor, this.#checkFoldLabel);
  homes = [this.#callButton];

  /** @param {Room} room */
  constructor(room) {
    this.room = room;
    this.showAhead = new ShowAhead(room);
    this.#ahead.append(this.showAhead.element);
    const moves = h(
      "div",
      { class: "row moves" },
      this.#foldButton,
      this.#callButton,
      this.#raiseButton,
    );
    room.controls.append(h("div", { class: "betting" }, ...this.#amount.parts, this.#ahead, moves));
    room.shortcut("F", DEEDS.fold.label, this.#foldButton);
    room.shortcut("C", _("Check or call"), this.#callButton);
    room.shortcut("1234", _("Size a raise: min, ½ pot, pot, all in"), (index) => this.#size(index));
    room.shortcut("A", _("Type an amount, then Enter"), () =>
      this.#find("raise") ? this.#amount.type() : press(this.#raiseButton),
    );
    room.shortcut("R", _("Bet or raise"), this.#raiseButton);
  }

  /** @param {Message} message */
  offer(message) {
    const { view, turn, actor } = message;
    this.#legal = message.between_hands ? [] : message.legal;
    const myTurn = this.#legal.length > 0;
    const raise = this.#find("raise");
    const street = `${view.hand_no} ${view.board.length}`;
    if (street !== this.#street) this.#checkFold.checked = false;
    this.#street = street;
    this.showAhead.offer(message);
    this.#amount.offer(raise, view, turn);
    this.#opening = view.seats.every(({ bet }) => !bet);

    const self = view.seat === null ? undefined : view.seats[view.seat];
    const inHand = Boolean(self?.cards.length);
    this.#ahead.hidden = raise !== undefined;
    const toActAgain = inHand && !self?.all_in && actor !== null && message.can.includes("plan");
    this.#checkFoldLabel.hidden = myTurn || !toActAgain;
    const waiting =
      actor === null
        ? _("Dealing the board…")
        : _("Waiting for {name}…", { name: this.room.who(actor) });
    const idle = inHand ? waiting : `${whyIdle(view)}. ${waiting}`;
    this.#waitingFor.textContent = myTurn ? _("Your turn") : idle;

    enable(this.#foldButton, Boolean(this.#find("fold")));
    enable(this.#callButton, Boolean(this.#find("check", "call")));
    this.#callIsAllIn = view.seat !== null && view.to_call === view.stacks[view.seat];
    if (myTurn && view.to_call)
      label(
        this.#callButton,
        this.#callIsAllIn ? _("Call all in") : DEEDS.call.label,
        view.to_call,
      );
    else label(this.#callButton, view.to_call ? DEEDS.call.label : DEEDS.check.label);
    this.#labelRaise();

    if (myTurn && this.#checkFold.checked) {
      this.#checkFold.checked = false;
      this.#play(this.#find("check", "fold"));
    }
  }

  #labelRaise() {
    const { value, allIn, range } = this.#amount;
    const verb = DEEDS[this.#opening ? "bet" : "raise"].label;
    enable(this.#raiseButton, value !== null);
    if (value === null) label(this.#raiseButton, range || verb);
    else
      label(
        this.#raiseButton,
        allIn ? _("All in") : this.#opening ? verb : p_("above an amount", "Raise to"),
        value,
      );
  }

  /** @param {number} index */
  #size(index) {
    press(this.#amount.sizeButton(index));
    if (this.#find("raise"))
      announce(_("{move}? Press R.", { move: this.#raiseButton.textContent }));
  }

  #fold() {
    this.#play(this.#find("fold"), this.#find("check") && FREE_CHECK);
  }

  #call() {
    this.#play(this.#find("check", "call"), this.#callIsAllIn ? ALL_IN : undefined);
  }

  #raise() {
    const { value, allIn } = this.#amount;
    this.#play({ kind: "raise", amount: value }, allIn ? ALL_IN : undefined);
  }

  /**
   * @param {Action | undefined} action
   * @param {Doubt} [doubt]
   */
  #play(action, doubt) {
    if (action) this.room.play(action, doubt);
  }

  /** @param {...string} kinds The first of them that is legal is found. */
  #find(...kinds) {
    return kinds.map((kind) => this.#legal.find((action) => action.kind === kind)).find(Boolean);
  }
}

/**
 * @param {HTMLElement} button
 * @param {string} verb
 * @param {number} [amount]
 */
function label(button, verb, amount) {
  const text = amount === undefined ? verb : `${verb} ${figure(amount)}`;
  // Replacing the parts under a finger would lose its click.
  if (button.textContent === text) return;
  fill(button, h("span", {}, verb), amount !== undefined && h("span", {}, ` ${figure(amount)}`));
}
