/** Reloads the page as soon as that would close no dialog, and end no full screen. */

const LOOK_EVERY = 500;

while (document.fullscreenElement || document.querySelector("dialog[open]")) {
  await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY));
}
await import("./reload.js");
