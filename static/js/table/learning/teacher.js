/** A lesson's teacher: one remark at a time, a ring round its subject, an arrow at what to tap. */

import { spoken, withCards } from "../../cards/words.js";
import { announce } from "../../lib/announce.js";
import { post } from "../../lib/api.js";
import { all, byId, fill } from "../../lib/dom.js";
import { reachable } from "../../lib/focus.js";
import { _ } from "../../lib/words.js";
import { onSettingsChange } from "../../settings/settings.js";
import { playForReal } from "./lesson-doors.js";

/** @import { LessonProgress, TableMessage } from "../types.js" */

/** A lesson that was seen through has a farewell in place of this. */
const LEFT_EARLY = _("You can take this lesson again from the rules page.");

export class Teacher {
  #words = byId("teacher-words");
  #next = byId("teacher-next");
  #progress = byId("teacher-progress", HTMLProgressElement);
  /** @type {LessonProgress} */
  #lesson = { remarks: [], before: 0, total: 1 };
  #turn = 0;
  #at = 0;

  /**
   * @param {import("../../lib/api.js").TableAddress} address
   * @param {string} game
   */
  constructor(address, game) {
    this.#next.addEventListener("click", () => this.#say(this.#at + 1));
    // Picking a card moves the arrow on to the next thing to tap.
    byId("scene").addEventListener("click", () => this.#point());
    // A tap on a move that is not being taught leads on towards the one that is.
    const leadOn = (/** @type {Event} */ { target }) => {
      const shut = target instanceof Element && target.closest('[aria-disabled="true"]');
      if (shut && !this.#next.hidden) this.#next.click();
    };
    byId("room").addEventListener("click", leadOn, { capture: true });
    onSettingsChange(() => this.#point());
    const skip = byId("skip-lesson", HTMLButtonElement);
    skip.addEventListener("click", async () => {
      // Should this fail, the lesson merely stays among the games to go back to.
      await post(`/api/tables/${address.id}/leave`).catch(() => {});
      playForReal(skip, game);
    });
  }

  /**
   * @param {TableMessage} message
   * @param {string} news What an opponent has just done, to show while there is nothing to teach.
   */
  show({ lesson, turn, result }, news) {
    if (!lesson || turn === this.#turn) {
      this.#point();
      return;
    }
    [this.#lesson, this.#turn] = [lesson, turn];
    byId("skip-lesson").inert = result !== null;
    fill(this.#words, ...withCards(result ? LEFT_EARLY : news || _("Watch the table.")));
    this.#say(0);
  }

  /** @param {number} at */
  #say(at) {
    const { remarks, before, total } = this.#lesson;
    const remark = remarks.at(at);
    this.#at = at;
    this.#words.classList.toggle("muted", !remark);
    this.#next.hidden = at + 1 >= remarks.length;
    this.#progress.value = (before + (remark ? at + 1 : 0)) / total;
    const target = this.#point();
    if (!remark) return;
    fill(this.#words, ...withCards(remark.text));
    announce(spoken(remark.text));
    const toPress = this.#next.hidden ? (target ?? all("#prompt button")[0]) : this.#next;
    toPress?.focus({ preventScroll: true });
  }

  #point() {
    for (const each of all(".pointed")) each.classList.remove("pointed", "to-tap");
    const parts = this.#lesson.remarks.at(this.#at)?.points.map(findPart) ?? [];
    const target = parts.find((part) => part && part.ariaPressed !== "true");
    target?.classList.add("pointed");
    target?.classList.toggle("to-tap", this.#next.hidden === true);
    return target;
  }
}

/** @param {string} name A card, or a `data-part`. */
function findPart(name) {
  const part = all(`#room :is([data-part="${name}"], [card="${name}"]):not(.ghost, .ghost *)`).find(
    reachable,
  );
  return part?.parentElement?.matches(".pick") ? part.parentElement : part;
}
