/** From a first game into its lesson, and from the lesson back to a real game. */

import { announce } from "../../lib/announce.js";
import { byId } from "../../lib/dom.js";
import { offerKey, startLesson } from "../../lib/lessons.js";
import { recall, remember } from "../../lib/storage.js";
import { _ } from "../../lib/words.js";
import { playComputer } from "../../options/options.js";

/** @param {string} game */
const leftKey = (game) => `leftForLesson.${game}`;

/** Shown at a player's first practice table of a game, until they make a move. */
export class LessonOffer {
  #element = byId("lesson-offer");
  #asked = false;

  /**
   * @param {import("../../lib/api.js").TableAddress} address
   * @param {string} game
   */
  constructor(address, game) {
    if (recall(offerKey(game))) return;
    remember(offerKey(game), true);
    this.#element.hidden = false;
    announce(_("New to this game? Learn to play, at the top of the page, takes two minutes."));
    const accept = byId("take-lesson", HTMLButtonElement);
    accept.addEventListener("click", () => {
      remember(leftKey(game), { id: address.id, at: Date.now() });
      startLesson(accept, game);
    });
    byId("decline-lesson").addEventListener("click", () => {
      this.#element.hidden = true;
      byId("dock").focus();
    });
  }

  /** @param {import("../types.js").TableMessage} message */
  show({ legal, status }) {
    if (this.#asked && !legal.length && status !== "paused") this.#element.hidden = true;
    this.#asked = legal.length > 0;
  }
}

const LATELY = 3600_000;

/**
 * Resumes the game that was left for the lesson or, if that is over, starts one.
 * @param {HTMLButtonElement} button
 * @param {string} game
 */
export function playForReal(button, game) {
  const left = Object(recall(leftKey(game)));
  playComputer(button, game, Date.now() - left.at < LATELY ? left.id : null);
}
