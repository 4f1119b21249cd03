/** Counts a turn down on its seat, and warns the player when their own time is short. */

import { announce } from "../../lib/announce.js";
import { h } from "../../lib/dom.js";
import { playSound } from "../../lib/sound.js";
import { _ } from "../../lib/words.js";

/** @import { TableMessage } from "../types.js" */

const HURRY_SECONDS = 5;
const COUNT_FROM = 10;

export class TurnClock {
  bar = h("div", { class: "seat-clock", hidden: true });
  seconds = h("div", { class: "seat-seconds", role: "timer" });
  bank = h("div", { class: "seat-bank" });
  /** @type {number | undefined} */
  #ticking;
  /** The turn in which the player was last told that time is short. */
  #warnedAt = 0;

  /**
   * @param {HTMLElement} seat
   * @param {number} number The seat's.
   */
  constructor(seat, number) {
    this.seat = seat;
    this.number = number;
  }

  /**
   * @param {number | null} seconds
   * @param {TableMessage} message
   */
  run(seconds, { options, seat, bank, turn }) {
    this.stop();
    this.bar.hidden = seconds === null;
    this.seconds.textContent = this.bank.textContent = "";
    this.seat.classList.remove("hurry", "on-bank");
    if (seconds === null) return;

    const whole = Math.max(seconds - bank, Number(options.turn_seconds), 1);
    const end = performance.now() + seconds * 1000;
    const tick = () => {
      const left = Math.max(0, (end - performance.now()) / 1000);
      const onBank = left < bank;
      const shown = onBank || left <= COUNT_FROM ? String(Math.ceil(left)) : "";
      const hurry = left <= HURRY_SECONDS;
      this.bar.style.scale = `${onBank ? left / bank : (left - bank) / whole} 1`;
      this.seat.classList.toggle("on-bank", onBank);
      this.bank.textContent = onBank
        ? _("Time bank")
        : bank >= 1 && shown
          ? _("+{seconds} s", { seconds: Math.floor(bank) })
          : "";
      this.seat.classList.toggle("hurry", hurry);
      if (shown === this.seconds.textContent) return;
      this.seconds.textContent = shown;
      if (seat !== this.number) return;
      if (hurry) playSound("tick");
      if (shown === String(COUNT_FROM) && turn !== this.#warnedAt) {
        this.#warnedAt = turn;
        announce(_("{seconds} seconds left.", { seconds: COUNT_FROM }));
      }
    };
    this.#ticking = setInterval(tick, 100);
    tick();
  }

  stop() {
    clearInterval(this.#ticking);
  }
}
