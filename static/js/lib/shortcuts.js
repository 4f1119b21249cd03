/** Single keys. Each is declared once, which both binds it and lists it under `?`. */

import { settingSwitch } from "../settings/dialog.js";
import { setting } from "../settings/settings.js";
import { openPanel, toast } from "./dialogs.js";
import { h } from "./dom.js";
import { enabled, reachable } from "./focus.js";
import { _, p_, pieces } from "./words.js";

const GROUPS = { play: p_("group of keys", "Play"), read: _("Read out"), table: _("At the table") };

/** @typedef {HTMLElement | ((index: number) => void)} Target A button to press, or what to do. */
/** @typedef {{group: keyof typeof GROUPS, keys: string, does: string, target: Target}} Shortcut */

/** @type {Record<string, string>} */
const ALIASES = { ArrowLeft: "←", ArrowRight: "→", ı: "I", İ: "I" };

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
  else toast(_("You cannot do that now."));
}

export function listShortcuts() {
  const sections = Object.entries(GROUPS).flatMap(([group, title]) => {
    const rows = shortcuts.filter((each) => each.group === group).map(row);
    return rows.length ? [h("section", {}, h("h3", {}, title), h("dl", {}, ...rows))] : [];
  });
  const hint = _("Tab, Enter and Space work either way");
  openPanel(
    _("Keys"),
    settingSwitch("shortcuts", _("Keyboard shortcuts"), hint),
    h("div", { class: "keys" }, ...sections),
  ).classList.add("wide");
}

/** @param {Shortcut} shortcut */
function row({ keys, does }) {
  const [first, last] = [h("kbd", {}, keys[0]), h("kbd", {}, keys.at(-1))];
  // Translators: A run of keys, such as 1 to 5.
  const run = keys.length > 1 ? pieces(_("{first} to {last}"), { first, last }) : [first];
  return h("div", {}, h("dt", {}, ...run), h("dd", {}, does));
}

/** @param {KeyboardEvent} event */
function meantElsewhere({ ctrlKey, metaKey, altKey, repeat, target }) {
  const typing =
    target instanceof Element &&
    target.matches("select, textarea, input:is([type=text], :not([type]))");
  return ctrlKey || metaKey || altKey || repeat || typing || document.querySelector("dialog[open]");
}

/**
 * Another alphabet goes by where the key lies. A Latin letter such as ç must not: it may lie
 * where B does elsewhere, on a keyboard that has a B of its own.
 * @param {KeyboardEvent} event
 */
function keyOf({ key, code }) {
  if (key in ALIASES) return ALIASES[key];
  if (key <= "~") return key.toUpperCase();
  return code.replace(/\p{Script=Latin}/u.test(key) ? /^Digit/ : /^(Key|Digit)/, "");
}

addEventListener("keydown", (event) => {
  if (!setting("shortcuts") || meantElsewhere(event)) return;
  const key = keyOf(event);
  const shortcut = shortcuts.find(({ keys }) => [...keys].includes(key));
  if (!shortcut) return;
  event.preventDefault();
  if (shortcut.target instanceof HTMLElement) press(shortcut.target);
  else shortcut.target(shortcut.keys.indexOf(key));
});
