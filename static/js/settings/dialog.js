/** The one place where settings are changed. */

import { labelledSwitch, segments } from "../lib/controls.js";
import { openPanel } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { playSound } from "../lib/sound.js";
import { _ } from "../lib/words.js";
import { languageChoice } from "./language.js";
import { changeSetting, setting } from "./settings.js";

/** @import { Settings } from "./settings.js" */

const HAND_ORDERS = { usual: _("Usual"), rank: _("By rank"), suit: _("By suit") };

export function openSettings() {
  const dialog = openPanel(
    _("Settings"),
    h(
      "div",
      { class: "settings" },
      settingSwitch("sound", _("Sound")),
      volume(),
      settingSwitch("fourColour", _("Four-colour deck"), _("Blue diamonds and green clubs")),
      settingSwitch("largeCards", _("Large cards"), _("A bigger hand, with one big rank and suit")),
      settingSwitch("reduceMotion", _("Reduce motion"), _("Cards and chips do not fly")),
      settingSwitch(
        "confirmBigMoves",
        _("Confirm big moves"),
        _("Such as going all in, or knocking"),
      ),
      settingSwitch("shortcuts", _("Keyboard shortcuts"), _("At a table, press ? for the list")),
    ),
    handOrder(),
    h("p", { class: "help" }, _("These are kept in this browser.")),
    languageChoice(),
    h("button", { class: "button", onclick: () => goToAlerts(dialog) }, _("Alerts")),
  );
}

/** @param {HTMLDialogElement} settings */
async function goToAlerts(settings) {
  const { openAlerts } = await import("../alerts/panel.js");
  settings.close();
  await openAlerts();
}

/**
 * @param {keyof Settings} name
 * @param {string} label
 * @param {string} [hint]
 */
export function settingSwitch(name, label, hint) {
  const input = h("input", { type: "checkbox", role: "switch", checked: setting(name) === true });
  input.addEventListener("change", () => changeSetting(name, input.checked));
  return labelledSwitch(label, hint, input);
}

function volume() {
  const slider = h("input", { type: "range", min: 10, step: 10, value: setting("volume") });
  slider.addEventListener("change", () => {
    changeSetting("volume", slider.valueAsNumber);
    playSound("turn");
  });
  return h("label", { class: "slider" }, _("Volume"), slider);
}

function handOrder() {
  const choices = Object.entries(HAND_ORDERS).map(([value, label]) => ({
    label,
    radio: {
      name: "hand-order",
      checked: value === setting("handOrder"),
      onchange: () => changeSetting("handOrder", value),
    },
  }));
  return h("div", { class: "options" }, segments([_("Sort my hand")], choices));
}
