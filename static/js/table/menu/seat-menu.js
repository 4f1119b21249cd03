/** The menu's part about the player's own seat: sitting out, adding chips, and going. */

import { post } from "../../lib/api.js";
import { ask, toast } from "../../lib/dialogs.js";
import { all, byId } from "../../lib/dom.js";
import { _, n_, p_ } from "../../lib/words.js";
import { askToBuy } from "../chips/buying.js";
import { me } from "../members.js";

/** @import { Send, TableMessage } from "../types.js" */

export class SeatMenu {
  #straddle = byId("straddle", HTMLInputElement);
  #watches = all("[data-watch]").filter((input) => input instanceof HTMLInputElement);
  /** @type {TableMessage | undefined} */
  #message;
  /** Withdraws a question about going, once there is nothing left to give up. */
  #question = new AbortController();
  leaving = false;

  /**
   * @param {string} table Its id.
   * @param {Send} send
   * @param {() => void} closeMenu
   */
  constructor(table, send, closeMenu) {
    this.table = table;
    /** @type {(id: string, act: (message: TableMessage) => unknown) => void} */
    const onPress = (id, act) =>
      byId(id).addEventListener("click", () => this.#message && act(this.#message));
    onPress("sit-out", (message) => {
      closeMenu();
      // The dock can ask about a blind that is owed. From here none is posted unasked.
      send({ type: "sit_out", out: !me(message)?.sitting_out, wait: true });
    });
    onPress("add-chips", (message) => {
      closeMenu();
      askToBuy(message, send);
    });
    onPress("stand-up", async (message) => {
      const text = chipsGoToo(message, _("You stay to watch, and may take a free seat again."));
      if (!(await this.#ask(_("Stand up?"), text, _("Stand up")))) return;
      closeMenu();
      send({ type: "watch", watching: true });
    });
    byId("leave").addEventListener("click", () => this.#leave());
    this.#straddle.addEventListener("change", () =>
      send({ type: "straddle", on: this.#straddle.checked }),
    );
    for (const watch of this.#watches) {
      watch.addEventListener("change", () => send({ type: "watch", watching: watch.checked }));
    }
  }

  /** @param {TableMessage} message */
  show(message) {
    const { can } = message;
    const self = me(message);
    this.#message = message;
    if (!can.includes("forfeit") && !inRing(message)) this.#question.abort();
    byId("sit-out").textContent = self?.sitting_out ? _("Come back") : _("Sit out");
    byId("add-chips").textContent = message.ledger ? _("Add chips") : p_("button", "Rebuy");
    const giveUp = message.tournament ? _("Leave the tournament") : _("Leave this game");
    byId("leave").textContent = can.includes("forfeit") ? giveUp : _("Leave the table");
    this.#straddle.checked = Boolean(self?.straddles);
    // One message does both, but giving up a seat with chips at it deserves more than a switch.
    byId("stand-up").hidden = !can.includes("watch") || !inRing(message);
    byId("only-watch").hidden = !can.includes("watch") || inRing(message);
    for (const watch of this.#watches) watch.checked = !self?.wants_seat;
  }

  async #leave() {
    const question = this.#message && beforeLeaving(this.#message);
    if (question && !(await this.#ask(question.title, question.text, _("Leave")))) return;
    this.leaving = true;
    try {
      await post(`/api/tables/${this.table}/leave`);
      location.assign(this.#message?.tournament?.url ?? "/");
    } catch (error) {
      this.leaving = false;
      toast(/** @type {Error} */ (error).message);
    }
  }

  /**
   * @param {string} title
   * @param {string} text
   * @param {string} yes
   */
  #ask(title, text, yes) {
    this.#question = new AbortController();
    return ask({ title, text, yes, no: p_("at the table", "Stay"), signal: this.#question.signal });
  }
}

/**
 * Whether the player has a seat in a ring game that is still going.
 * @param {TableMessage} message
 */
const inRing = ({ ledger, seat, view, result }) =>
  Boolean(ledger && view && !result) && seat !== null;

/**
 * What becomes of the player's chips, and of the game.
 * @param {TableMessage} message
 * @param {string} wayBack
 */
function chipsGoToo({ ledger, you, members, between_hands: between }, wayBack) {
  const chips = ledger?.find(({ member }) => member === you)?.chips ?? 0;
  const taken = between
    ? n_("You take {count} chip with you.", "You take {count} chips with you.", chips)
    : _("You take your chips with you, but fold this hand unless you are all in.");
  const company = members.some(
    ({ id, bot, seat, claim }) => id !== you && !bot && (seat ?? claim) !== null,
  );
  const after = company ? wayBack : _("No other person is playing, so the game ends.");
  return `${chips ? taken : ""} ${_("The ledger keeps what you won or lost.")} ${after}`.trim();
}

/** @param {TableMessage} message */
function beforeLeaving(message) {
  const { can } = message;
  if (inRing(message)) {
    return {
      title: _("Leave the table?"),
      text: chipsGoToo(message, _("You may come back by the link.")),
    };
  }
  if (!can.includes("forfeit")) return null;
  if (can.includes("board")) {
    return {
      title: _("Give up the daily deal?"),
      text: _(
        "You get no score, and there is no second try. To finish it later, just close the page.",
      ),
    };
  }
  if (message.tournament) {
    return {
      title: _("Give up the tournament?"),
      text: _(
        "Your chips go out of play, you take the worst place still open, and you earn nothing. To stay in, just close the page.",
      ),
    };
  }
  const otherwise = can.includes("queue")
    ? _("It counts for your rating, and twice in a day brings a wait before you can queue.")
    : _("To keep your seat, just close the page.");
  const text = `${_("You take the worst place still open, and earn nothing.")} ${otherwise}`;
  return { title: _("Leave for good?"), text };
}
