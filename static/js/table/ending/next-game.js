/** Play again, and the choice of the next game and its options. */

import { goToTable } from "../../lib/api.js";
import { toast } from "../../lib/dialogs.js";
import { byId } from "../../lib/dom.js";
import { OptionsForm } from "../../options/form.js";
import { catalogue, gameOption, lastOptions, rememberOptions } from "../../options/options.js";

/**
 * @param {import("../../lib/api.js").TableAddress} address
 * @param {import("../types.js").TableMessage} message
 */
export function offerNextGame(address, { game: played, options }) {
  const again = byId("again", HTMLButtonElement);
  const choices = byId("next-game", HTMLDetailsElement);
  const kind = choices.dataset.options ?? "";
  /** @param {string} game */
  const choose = (game) => {
    // Friends keep their seats, clock and pace from one game to another.
    const values = game === played ? options : lastOptions(game, kind, address.code ? options : {});
    const { options: declared, presets } = catalogue[game];
    const form = new OptionsForm(byId("next-options"), declared[kind], values, { presets });
    again.onclick = async () => {
      // Once someone else has chosen the next game, this form has no say.
      if (!choices.hidden && !form.finish()) {
        choices.open = true;
        form.finish();
        return;
      }
      const body = { game, options: form.values };
      const went = await goToTable(again, `/api/tables/${address.id}/again`, body, (error) => {
        toast(error.message);
        if (error.code === "bad_options") form.unfold();
      });
      if (went && !choices.hidden) rememberOptions(game, kind, form.values);
    };
  };
  const onChange = (/** @type {import("../../options/options.js").Options} */ { game }) =>
    choose(`${game}`);
  new OptionsForm(byId("next-which"), [gameOption(played)], { game: played }, { onChange });
  choose(played);
}
