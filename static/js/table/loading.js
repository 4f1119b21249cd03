import { all, byId } from "../lib/dom.js";
import { catalogue } from "../options/options.js";

/**
 * Fetches a game's module and, if the page came for another game, dresses the page for this one.
 * @param {string} key
 * @returns {Promise<import("./types.js").GameModule>}
 */
export function loadGame(key) {
  const { dataset } = byId("room");
  if (key !== dataset.game) {
    const { name, hand_word: handWord } = catalogue[key];
    const styles = byId("game-styles", HTMLLinkElement);
    styles.href = new URL(`${key}.css`, styles.href).href;
    document.body.classList.replace(dataset.game ?? "", key);
    document.title = document.title.replace(catalogue[dataset.game ?? ""].name, name);
    for (const heading of all("[data-game-name]")) heading.textContent = name;
    Object.assign(dataset, { game: key, handWord });
  }
  return import(`../games/${key}/table.js`);
}
