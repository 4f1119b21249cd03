/** Asks the coach for a move, at a practice table. */

import { spoken, withCards } from "../../cards/words.js";
import { whyButton } from "../../coach/why.js";
import { announce } from "../../lib/announce.js";
import { post } from "../../lib/api.js";
import { onEscape, toast } from "../../lib/dialogs.js";
import { byId, fill, h } from "../../lib/dom.js";
import { enable, enabled } from "../../lib/focus.js";
import { addShortcut } from "../../lib/shortcuts.js";
import { _, lowerFirst } from "../../lib/words.js";
import { lastMove, myTurn } from "../members.js";

export class Hint {
  #button = byId("ask-hint");
  #card = byId("hint");
  #move = 0;

  /**
   * @param {import("../../lib/api.js").TableAddress} address
   * @param {() => void} showHand Brings the hand that a hint is about onto the felt.
   */
  constructor(address, showHand) {
    this.showHand = showHand;
    this.path = `/api/tables/${address.id}/hint`;
    // The second half of a double tap must not put away what the first asked for.
    this.#button.addEventListener("click", ({ detail }) => detail < 2 && this.#toggle());
    addShortcut("table", "I", _("A hint"), () => this.#toggle());
    this.#card.addEventListener("click", () => this.#hide());
    onEscape(() => this.#hide());
  }

  /** @param {import("../types.js").TableMessage} message */
  show(message) {
    enable(this.#button, myTurn(message));
    if (lastMove(message) !== this.#move) this.#hide();
    this.#move = lastMove(message);
  }

  async #toggle() {
    if (!this.#card.hidden) return this.#hide();
    if (!enabled(this.#button)) return toast(_("A hint is for your own turn."));
    this.showHand();
    try {
      const { turn, label, reason, close, insight } = await post(this.path);
      if (turn < this.#move) return;
      const figures = close
        ? `${reason} ${_("Nearly as good: {move}.", { move: lowerFirst(close) })}`
        : reason;
      const said = insight?.tip ?? figures;
      fill(
        this.#card,
        h("p", {}, h("strong", {}, ...withCards(label)), ...withCards(said)),
        insight && whyButton({ title: label, figures: [[_("The figures"), figures]], insight }),
      );
      this.#card.hidden = false;
      announce(spoken(_("Hint: {move}. {reason}", { move: label, reason: said })));
    } catch (error) {
      toast(/** @type {Error} */ (error).message);
    }
  }

  #hide() {
    const reasons = document.querySelector(".reasons");
    if (reasons instanceof HTMLDialogElement) reasons.close();
    if (this.#card.contains(document.activeElement)) this.#button.focus();
    this.#card.hidden = true;
  }
}
