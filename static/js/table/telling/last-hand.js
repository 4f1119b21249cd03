/**
 * Keeps the end of a hand on the felt until it has been read, and brings it back when asked.
 * The game goes on behind it. It gives way at once to a turn that is on the clock.
 */

import { spoken } from "../../cards/words.js";
import { announce } from "../../lib/announce.js";
import { flash, onEscape, toast } from "../../lib/dialogs.js";
import { all, byId } from "../../lib/dom.js";
import { enable } from "../../lib/focus.js";
import { addShortcut } from "../../lib/shortcuts.js";
import { _ } from "../../lib/words.js";
import { myTurn } from "../members.js";
import { promptText } from "./narrator.js";

/** @import { Prompt } from "../dock/prompts.js" */
/** @import { Outcome, TableMessage } from "../types.js" */

/** @typedef {{message: TableMessage, outcome: Outcome}} Ending */

const USUAL_SECONDS = 5;
const SHOWN_SECONDS = 4;

export const nextHandLabel = () =>
  byId("room").dataset.handWord === "deal" ? _("Next deal") : _("Next hand");

export class LastHand {
  #buttons = all("[data-last-hand]");
  /** @type {TableMessage | undefined} */
  #live;
  /** @type {Ending | undefined} */
  #latest;
  /** @type {Ending | undefined} On the felt until it is read or, if recalled, dismissed. */
  #kept;
  #recalled = false;
  /** @type {number | undefined} */
  #reading;

  /** @param {() => void} onChange Called when the felt must change with no word from the table. */
  constructor(onChange) {
    this.onChange = onChange;
    for (const button of this.#buttons) {
      button.addEventListener("click", () => {
        button.closest("dialog")?.close();
        this.#recall();
      });
    }
    if (this.#buttons.length) {
      addShortcut("table", "V", _("The last hand, and back"), () =>
        this.#recalled ? this.dismiss() : this.#recall(),
      );
    }
    onEscape(() => this.dismiss());
  }

  /** The message to draw in place of the table's latest, if any. */
  get message() {
    return this.#showing?.message;
  }

  /**
   * @param {Prompt | null} live What the dock would say of the game as it stands.
   * @returns {Prompt | null}
   */
  over(live) {
    if (!this.#showing || !this.#live) return live;
    const { outcome } = this.#showing;
    if (live?.lasts && !this.#recalled) return { note: live.gist, ...live, ...outcome };
    const way = this.#recalled ? _("Back to the game") : nextHandLabel();
    const label = myTurn(this.#live) ? `${_("Your turn")} · ${way}` : way;
    return { ...outcome, button: { label, press: () => this.dismiss() } };
  }

  /**
   * @param {TableMessage} message
   * @param {Outcome | null} outcome Of the hand, if this message is of the break after it.
   */
  note(message, outcome) {
    const before = this.#live;
    this.#live = message;
    if (message.seat !== before?.seat) this.#latest = undefined;
    const shown = this.#showing;
    if (shown && onTheClock(message)) flash(spoken(promptText(shown.outcome)));
    const changed = message.status !== before?.status || message.seat !== before.seat;
    if (changed || (shown && (onTheClock(message) || message.can.includes("back")))) this.letGo();

    if (outcome && message.turn !== before?.turn) this.#noteEnding({ message, outcome });
    for (const button of this.#buttons) enable(button, this.#recallable);
  }

  /** @param {Ending} ending */
  #noteEnding(ending) {
    const { view, events } = ending.message;
    if (!this.#latest || this.#latest.message.view.hand_no !== view.hand_no) {
      this.#latest = ending;
      if (!this.#kept) this.#keep();
      return;
    }
    // The same break has gone on. Cards shown at its very end still get their time on the felt.
    Object.assign(this.#latest, ending);
    const free = !this.#kept || this.#kept === this.#latest;
    if (free && events.some(({ kind }) => kind === "reveal")) this.#keep(SHOWN_SECONDS);
  }

  /** The player has seen enough. */
  dismiss() {
    if (!this.#showing) return;
    this.letGo();
    this.onChange();
  }

  letGo() {
    clearTimeout(this.#reading);
    [this.#kept, this.#recalled] = [undefined, false];
  }

  get #showing() {
    return this.#kept?.message.turn === this.#live?.turn ? undefined : this.#kept;
  }

  /** Not one that is still on the felt, nor an older one, after a time offline. */
  get #recallable() {
    const [live, ending] = [this.#live, this.#latest?.message];
    return !!ending && !live?.result && live?.view.hand_no === ending.view.hand_no + 1;
  }

  #keep(seconds = this.#latest?.outcome.seconds ?? USUAL_SECONDS) {
    clearTimeout(this.#reading);
    this.#kept = this.#latest;
    this.#reading = setTimeout(() => {
      // Where the player has no say, another hand may have ended in the meantime.
      const shown = this.#showing;
      if (this.#kept === this.#latest) this.letGo();
      else this.#keep();
      if (shown) this.onChange();
    }, seconds * 1000);
  }

  #recall() {
    if (!this.#recallable || !this.#latest || !this.#live) {
      const over = this.#live?.between_hands || this.#live?.result;
      toast(
        over
          ? _("The last hand is still on the table.")
          : _("There is no hand to look back at yet."),
      );
    } else if (onTheClock(this.#live)) {
      const outcome = spoken(promptText(this.#latest.outcome));
      toast(_("Your clock is running. Last hand: {outcome}", { outcome }));
    } else {
      this.letGo();
      [this.#kept, this.#recalled] = [this.#latest, true];
      announce(spoken(_("Last hand: {outcome}", { outcome: promptText(this.#latest.outcome) })));
      this.onChange();
      byId("prompt").querySelector("button")?.focus({ preventScroll: true });
    }
  }
}

/** @param {TableMessage} message */
const onTheClock = (message) => myTurn(message) && message.ends_in !== null;
