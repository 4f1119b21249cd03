/** What the browser remembers. Storage can be shut or full; choices then last for the page. */

const DEFAULTS = { sound: true, fourColour: false };

/** @typedef {keyof typeof DEFAULTS} Setting */

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * @param {string} key
 * @returns {unknown}
 */
export function recall(key) {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(localStorage.getItem(`parlour.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`parlour.${key}`, JSON.stringify(value));
  } catch {
    unsaved.set(key, value);
  }
}

/** @param {Setting} name */
export function setting(name) {
  const value = recall(name);
  return typeof value === "boolean" ? value : DEFAULTS[name];
}

export function applySettings() {
  document.documentElement.toggleAttribute("data-four-colour", setting("fourColour"));
}

/** Connects the page's `data-setting` switches. */
export function bindSwitches() {
  for (const name of /** @type {Setting[]} */ (Object.keys(DEFAULTS))) {
    const input = document.querySelector(`[data-setting="${name}"]`);
    if (!(input instanceof HTMLInputElement)) continue;
    input.checked = setting(name);
    input.addEventListener("change", () => {
      remember(name, input.checked);
      applySettings();
    });
  }
}
