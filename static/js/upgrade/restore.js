/** Puts back what `reload.js` kept, which an earlier release may have written. */

/** @type {{kept: {typed: {id: string, text: string, focused: boolean}[], logOpen: boolean}}} */
const { kept, ...rest } = history.state;
history.replaceState(rest, "");

/** @type {HTMLElement | undefined} */
let focus;
for (const { id, text, focused } of kept.typed) {
  const field = document.getElementById(id);
  if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) continue;
  field.value = text;
  if (focused) focus = field;
}

// A table shows nothing until it has connected.
const light = document.getElementById("connection");
while (document.getElementById("open-log") && light && light.dataset.state !== "open") {
  await new Promise((resolve) => {
    new MutationObserver(resolve).observe(light, { attributes: true });
  });
}
if (kept.logOpen) document.getElementById("open-log")?.click();
focus?.focus();
