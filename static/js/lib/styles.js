import { h } from "./dom.js";

/**
 * For a module that is loaded late. It settles even if the sheet does not come.
 * @param {string} name Under static/css/.
 */
export function addStyles(name) {
  const href = new URL(`../../css/${name}`, import.meta.url).href;
  return new Promise((settle) => {
    document.head.append(h("link", { rel: "stylesheet", href, onload: settle, onerror: settle }));
  });
}
