import { announce } from "./announce.js";
import { byId, h, icon } from "./dom.js";
import { _, p_ } from "./words.js";

/** @type {number | undefined} */
let toastTimer;

/** @param {string} text */
export function toast(text) {
  flash(text);
  announce(text);
}

/**
 * A toast for the eye alone, where the ear has been told already.
 * @param {string} text
 */
export function flash(text) {
  const box = byId("toasts");
  box.textContent = text;
  // As a popover it shows above an open dialog.
  box.togglePopover?.(false);
  box.togglePopover?.(true);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => box.replaceChildren(), 2000 + 40 * text.length);
}

/**
 * Asks before something that cannot be undone.
 * @param {{title: string, text: string, yes: string, no?: string, signal?: AbortSignal}} question
 *   `signal` withdraws the question.
 * @returns {Promise<boolean>}
 */
export function ask({ title, text, yes, no = _("Cancel"), signal }) {
  const dialog = h(
    "dialog",
    { role: "alertdialog", "aria-label": title, "aria-describedby": "question" },
    h("header", {}, h("h2", {}, title)),
    h(
      "form",
      { method: "dialog", class: "stack" },
      h("p", { id: "question", class: "muted" }, text),
      h(
        "div",
        { class: "row" },
        yes && h("button", { class: "button danger", value: "yes", onclick: unlessDoubleTap }, yes),
        h("button", { class: "button primary", value: "no", autofocus: true }, no),
      ),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  signal?.addEventListener("abort", () => dialog.close("no"));
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}

/**
 * The second half of a double tap must not answer what the first half asked.
 * @param {Event} event
 */
function unlessDoubleTap(event) {
  if (event instanceof MouseEvent && event.detail > 1) event.preventDefault();
}

/**
 * @param {string} title
 * @param {string} text
 */
export const tell = (title, text) => ask({ title, text, yes: "", no: _("I understand") });

/**
 * A dialog that is built when it is wanted, and gone once it is closed.
 * @param {string} title
 * @param {...import("./dom.js").Child} parts
 */
export function openPanel(title, ...parts) {
  const close = h(
    "button",
    { class: "icon-button", "aria-label": p_("a dialog", "Close") },
    icon("close"),
  );
  const dialog = h(
    "dialog",
    { "aria-label": title },
    h("header", {}, h("h2", {}, title), h("form", { method: "dialog" }, close)),
    h("div", { class: "stack" }, ...parts),
  );
  dialog.addEventListener("close", () => dialog.remove());
  // Not at once, or the second half of a double tap would close what the first had opened.
  setTimeout(() => closeOnBackdrop(dialog), 400);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @param {HTMLDialogElement} dialog */
export function closeOnBackdrop(dialog) {
  dialog.addEventListener("pointerdown", ({ target, clientX, clientY }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    const outside = clientX < left || clientX > right || clientY < top || clientY > bottom;
    if (target !== dialog || !outside) return;
    // On the click, not now: else the finger would lift on whatever lies beneath.
    dialog.addEventListener("click", () => dialog.close(), { once: true });
  });
}

/**
 * Escape belongs to a dialog while one is open.
 * @param {() => void} act
 */
export function onEscape(act) {
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && !document.querySelector("dialog[open]")) act();
  });
}
