/** Keeps the staff's count of running games fresh, without disturbing the forms beside it. */

import { byId } from "../lib/dom.js";

setInterval(async () => {
  const response = document.hidden ? null : await fetch(location.href).catch(() => null);
  if (!response?.ok) return;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const [shown, fresh] = [byId("running"), page.getElementById("running")];
  if (fresh && !fresh.isEqualNode(shown)) shown.replaceChildren(...fresh.childNodes);
}, 3000);
