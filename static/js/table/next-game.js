/** Play again, and the choice of the next game and its options. */

import { goToTable } from "../lib/api.js";
import { toast } from "../lib/dialogs.js";
import { byId } from "../lib/dom.js";
import {
  catalogue,
  gameOption,
  lastOptions,
  OptionsForm,
  rememberOptions,
} from "../lib/options.js";

/**
 * @param {import("../lib/api.js").TableAddress} address
 * @param {import("./types.js").TableMessage} message
 */
export function offerNextGame(address, { game: played, options }) {
  const again = byId("again", HTMLButtonElement);
  const kind = byId("next-game").dataset.options ?? "";
  /** @param {string} game */
  const choose = (game) => {
    // Friends keep their seats, clock and pace from one game to another.
    const values = game === played ? options : lastOptions(game, kind, address.code ? options : {});
    const form = new OptionsForm(byId("next-options"), catalogue[game].options[kind], values);
    again.onclick = () => {
      rememberOptions(game, kind, form.values);
      const body = { game, options: form.values };
      goToTable(again, `/api/tables/${address.id}/again`, body, (error) => toast(error.message));
    };
  };
  const which = gameOption(played);
  new OptionsForm(byId("next-which"), [which], { game: played }, ({ game }) => choose(`${game}`));
  choose(played);
}
