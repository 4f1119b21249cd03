/** Single keys. Each is declared once, which both binds it and lists it under `?`. */

import { openPanel, toast } from "./dialogs.js";
import { h } from "./dom.js";
import { enabled, reachable } from "./focus.js";
import { setting } from "./settings.js";
import { settingSwitch } from "./settings-dialog.js";

const GROUPS = { play: "Play", read: "Read out", table: "At the table" };

/** @typedef {HTMLElement | ((index: number) => void)} Target A button to press, or what to do. */
/** @typedef {{group: keyof typeof GROUPS, keys: string, does: string, target: Target}} Shortcut */

/** @type {Record<string, string>} */
const ARROWS = { ArrowLeft: "←", ArrowRight: "→" };

/** @type {Shortcut[]} */
let shortcuts = [];

/**
 * @param {Shortcut["group"]} group
 * @param {string} keys One key, or a run such as "1234", whose target is told which was pressed.
 * @param {string} does
 * @param {Target} target
 */
export function addShortcut(group, keys, does, target) {
  shortcuts.push({ group, keys, does, target });
}

/** @param {Shortcut["group"]} group */
export function dropShortcuts(group) {
  shortcuts = shortcuts.filter((each) => each.group !== group);
}

/** @param {HTMLElement | null | undefined} button */
export function press(button) {
  if (button && reachable(button) && enabled(button)) button.click();
  else toast("You cannot do that now.");
}

export function listShortcuts() {
  const sections = Object.entries(GROUPS).flatMap(([group, title]) => {
    const rows = shortcuts.filter((each) => each.group === group).map(row);
    return rows.length ? [h("section", {}, h("h3", {}, title), h("dl", {}, ...rows))] : [];
  });
  const hint = "Tab, Enter and Space work either way";
  openPanel(
    "Keys",
    settingSwitch("shortcuts", "Keyboard shortcuts", hint),
    h("div", { class: "keys" }, ...sections),
  ).classList.add("wide");
}

/** @param {Shortcut} shortcut */
function row({ keys, does }) {
  const run = keys.length > 1 ? [" to ", h("kbd", {}, keys.at(-1))] : [];
  return h("div", {}, h("dt", {}, h("kbd", {}, keys[0]), ...run), h("dd", {}, does));
}

/** @param {KeyboardEvent} event */
function meantElsewhere({ ctrlKey, metaKey, altKey, repeat, target }) {
  const typing =
    target instanceof Element &&
    target.matches("select, textarea, input:is([type=text], :not([type]))");
  return ctrlKey || metaKey || altKey || repeat || typing || document.querySelector("dialog[open]");
}

/**
 * A keyboard with another alphabet goes by where the key lies.
 * @param {KeyboardEvent} event
 */
const keyOf = ({ key, code }) =>
  ARROWS[key] ?? (key > "~" ? code.replace(/^(Key|Digit)/, "") : key.toUpperCase());

addEventListener("keydown", (event) => {
  if (!setting("shortcuts") || meantElsewhere(event)) return;
  const key = keyOf(event);
  const shortcut = shortcuts.find(({ keys }) => [...keys].includes(key));
  if (!shortcut) return;
  event.preventDefault();
  if (shortcut.target instanceof HTMLElement) press(shortcut.target);
  else shortcut.target(shortcut.keys.indexOf(key));
});
