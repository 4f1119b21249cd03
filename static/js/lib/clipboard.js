import { h } from "./dom.js";

/**
 * @param {string} text
 * @param {HTMLElement} button
 * @returns {Promise<boolean>} whether it worked.
 */
export async function copy(text, button) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Over plain HTTP, as on a home network, there is no navigator.clipboard.
    const words = h("span", { class: "unseen" }, text);
    Object.assign(words.style, { userSelect: "text", whiteSpace: "pre" });
    // Beside the button, since all outside an open dialog is inert.
    button.after(words);
    getSelection()?.selectAllChildren(words);
    const copied = document.execCommand("copy");
    words.remove();
    return copied;
  }
}

/**
 * Whether a link is no use to pass on, as it works on this machine alone.
 * @param {string} url
 */
export const isLocal = (url) => ["localhost", "127.0.0.1", "[::1]"].includes(new URL(url).hostname);
