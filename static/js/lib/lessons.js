/** Starting a game's lesson. Once it has been started or offered, it is not offered again. */

import { goToTable } from "./api.js";
import { toast } from "./dialogs.js";
import { remember } from "./storage.js";

/** @param {string} game */
export const offerKey = (game) => `lessonOffered.${game}`;

/**
 * @param {HTMLButtonElement} button
 * @param {string} game
 */
export function startLesson(button, game) {
  remember(offerKey(game), true);
  goToTable(button, "/api/tables", { game, mode: "lesson" }, (error) => toast(error.message));
}
