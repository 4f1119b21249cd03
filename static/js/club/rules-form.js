/** An admin's form for the rules with which the club's tables open. */

import { toast } from "../lib/dialogs.js";
import { byId, pageData } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { OptionsForm } from "../options/form.js";
import { catalogue, untouched } from "../options/options.js";
import { change } from "./actions.js";

const dialog = byId("rules-dialog", HTMLDialogElement);
const form = byId("rules-form", HTMLFormElement);

/**
 * @param {string} game
 * @param {() => unknown} onSaved
 */
export function openRulesForm(game, onSaved) {
  const { name, options, presets } = catalogue[game];
  const saved = pageData("rules")[game];
  const values = Object.fromEntries(
    options.friends.map((option) => [option.name, saved[option.name] ?? untouched(option)]),
  );
  const chosen = new OptionsForm(byId("rules-options"), options.friends, values, { presets });
  byId("rules-title").textContent = _("The club’s {game}", { game: name });
  form.querySelector(".setup-foot .error")?.replaceChildren();
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (!chosen.finish()) return;
    if (await change("POST", "", { rules: { [game]: chosen.values } }, form)) {
      // First, or a quick tap would open a table with the old rules.
      await onSaved();
      dialog.close();
      toast(_("Rules saved"));
    } else {
      chosen.unfold();
    }
  };
  dialog.showModal();
}
