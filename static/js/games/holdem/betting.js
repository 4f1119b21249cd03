/** Fold, check or call, and raise. */

import { ask } from "../../lib/dialogs.js";
import { fill, h } from "../../lib/dom.js";
import { figure } from "../../lib/words.js";
import { RaiseAmount } from "./raise-amount.js";

/** @import { Action, Room } from "../../table/types.js" */
/** @import { Message } from "./types.js" */

export class Betting {
  /** @type {Action[]} */
  #legal = [];
  #turn = 0;
  #handNo = 0;
  #opening = true;
  /** Withdraws an open question once the table has moved on. */
  #question = new AbortController();

  #amount = new RaiseAmount(
    () => this.#labelRaise(),
    () => this.#raiseButton.click(),
  );
  #foldButton = h("button", { class: "button", onclick: () => this.#fold() }, "Fold");
  #callButton = h("button", { class: "button calm", onclick: () => this.#play("check", "call") });
  #raiseButton = h("button", { class: "button primary", onclick: () => this.#raise() });
  #waitingFor = h("p");
  #checkFold = h("input", { type: "checkbox", role: "switch" });
  #checkFoldLabel = h("label", { class: "switch" }, "Check/fold", this.#checkFold);
  #ahead = h("div", { class: "ahead" }, this.#waitingFor, this.#checkFoldLabel);

  /** @param {Room} room */
  constructor(room) {
    this.room = room;
    const moves = h(
      "div",
      { class: "row moves" },
      this.#foldButton,
      this.#callButton,
      this.#raiseButton,
    );
    room.controls.append(h("div", { class: "betting" }, ...this.#amount.parts, this.#ahead, moves));
  }

  /** @param {Message} message */
  offer(message) {
    const { view, turn, actor } = message;
    this.#legal = message.between_hands ? [] : message.legal;
    const myTurn = this.#legal.length > 0;
    const raise = this.#find("raise");
    if (view.hand_no !== this.#handNo) this.#checkFold.checked = false;
    if (turn !== this.#turn) this.#question.abort();
    this.#amount.offer(raise, view, turn);
    this.#handNo = view.hand_no;
    this.#turn = turn;
    this.#opening = view.seats.every(({ bet }) => !bet);

    const self = view.seat === null ? undefined : view.seats[view.seat];
    const inHand = Boolean(self?.cards.length);
    this.#ahead.hidden = raise !== undefined;
    this.#checkFoldLabel.hidden = myTurn || !inHand || Boolean(self?.all_in) || actor === null;
    const waiting = actor === null ? "Dealing the board…" : `Waiting for ${this.room.who(actor)}…`;
    this.#waitingFor.textContent = myTurn
      ? "Your turn"
      : inHand
        ? waiting
        : `You folded. ${waiting}`;

    this.#foldButton.disabled = this.#callButton.disabled = !myTurn;
    const allIn = view.seat !== null && view.to_call === view.stacks[view.seat];
    if (myTurn && view.to_call)
      label(this.#callButton, allIn ? "Call all in" : "Call", view.to_call);
    else label(this.#callButton, view.to_call ? "Call" : "Check");
    this.#labelRaise();

    if (myTurn && this.#checkFold.checked) {
      this.#checkFold.checked = false;
      this.#play("check", "fold");
    }
  }

  #labelRaise() {
    const { value, allIn, range } = this.#amount;
    const verb = this.#opening ? "Bet" : "Raise";
    this.#raiseButton.disabled = value === null;
    if (value === null) label(this.#raiseButton, range || verb);
    else label(this.#raiseButton, allIn ? "All in" : this.#opening ? verb : "Raise to", value);
  }

  async #fold() {
    if (this.#find("check")) {
      this.#question = new AbortController();
      const { signal } = this.#question;
      const text = "You can check and stay in the hand for nothing.";
      if (
        !(await ask({
          title: "Fold without a bet to call?",
          text,
          yes: "Fold",
          no: "Go back",
          signal,
        }))
      )
        return;
    }
    this.#play("fold");
  }

  #raise() {
    this.room.play({ kind: "raise", amount: this.#amount.value });
  }

  /** @param {...string} kinds The first of them that is legal is played. */
  #play(...kinds) {
    const action = kinds.map((kind) => this.#find(kind)).find(Boolean);
    if (action) this.room.play(action);
  }

  /** @param {string} kind */
  #find(kind) {
    return this.#legal.find((action) => action.kind === kind);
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
