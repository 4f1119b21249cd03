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
    const field = h("input", { class: "unseen", value: text, readonly: true });
    button.after(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    button.focus();
    return copied;
  }
}
