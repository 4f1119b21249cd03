/** Keeps the home page's open tables, queues and count fresh while it is in sight. */

import { byId, redraw } from "../lib/dom.js";

const LOOK_EVERY = 10_000;

const section = byId("people");

async function refresh() {
  if (document.hidden) return;
  const response = await fetch("/people/").catch(() => null);
  const html = response?.ok && (await response.text().catch(() => ""));
  // A row must not move from under someone who is about to choose it.
  if (!html || section.querySelector("a:focus, a:hover")) return;
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const part of body.children) redraw(byId(part.id), part.innerHTML, () => [...part.children]);
}

setInterval(refresh, LOOK_EVERY);
document.addEventListener("visibilitychange", refresh);
