/** The player's settings. They belong to the browser, and hold in all its tabs at once. */

import { recall, remember } from "../lib/storage.js";

const stillDevice = matchMedia("(prefers-reduced-motion: reduce)");

const defaults = () => ({
  sound: true,
  volume: 100,
  fourColour: false,
  largeCards: false,
  reduceMotion: stillDevice.matches,
  handOrder: "usual",
  confirmBigMoves: false,
  shortcuts: true,
});

/** @typedef {ReturnType<typeof defaults>} Settings */

/** @type {(() => void)[]} */
const listeners = [];

/**
 * @template {keyof Settings} Name
 * @param {Name} name
 * @returns {Settings[Name]}
 */
export function setting(name) {
  const [stored, usual] = [recall(name), defaults()[name]];
  return /** @type {Settings[Name]} */ (typeof stored === typeof usual ? stored : usual);
}

/**
 * @param {keyof Settings} name
 * @param {unknown} value
 */
export function changeSetting(name, value) {
  remember(name, value);
  applySettings();
}

/** @param {() => void} listener */
export function onSettingsChange(listener) {
  listeners.push(listener);
}

export function applySettings() {
  const root = document.documentElement;
  root.toggleAttribute("data-four-colour", setting("fourColour"));
  root.toggleAttribute("data-large-cards", setting("largeCards"));
  root.toggleAttribute("data-reduce-motion", setting("reduceMotion"));
  for (const listener of listeners) listener();
}

stillDevice.addEventListener("change", applySettings);
addEventListener("storage", applySettings);
