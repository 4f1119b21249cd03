/** The review page: waits for the coach, picks out a line of the chart, and copies a ranked game's link. */

import { findingCard } from "../coach/findings.js";
import { announce } from "../lib/announce.js";
import { post } from "../lib/api.js";
import { copy } from "../lib/clipboard.js";
import { toast } from "../lib/dialogs.js";
import { all, byId, fill } from "../lib/dom.js";
import { _, n_ } from "../lib/words.js";

const { table, unit = "", handWord = "", retryUrl = null } = byId("review").dataset;
const replayUrl = byId("watch", HTMLAnchorElement).href;

const share = document.getElementById("share");
share?.addEventListener("click", async () => {
  const copied = await copy(replayUrl, share);
  toast(
    copied
      ? _("Copied. Others see it as a watcher did.")
      : _("The link is {url}", { url: replayUrl }),
  );
});

const names = all(".pickable button");
for (const name of names) {
  name.addEventListener("click", () => {
    const picked = name.ariaPressed === "true" ? null : name.dataset.entrant;
    for (const each of names) each.ariaPressed = String(each.dataset.entrant === picked);
    for (const line of document.querySelectorAll(".course [data-entrant]")) {
      line.classList.toggle("picked", line.matches(`[data-entrant="${picked}"]`));
    }
  });
}

async function follow() {
  const [status, progress] = [byId("coach-status"), byId("progress", HTMLProgressElement)];
  const review = await post(`/api/tables/${table}/review`).catch((error) => {
    status.textContent = error.message;
    if (["offline", "failed"].includes(error.code)) setTimeout(follow, 3000);
  });
  if (!review) return;
  /** @type {{done: number, total: number, judged: number, sound: number, findings: any[] | null}} */
  const { done, total, judged, sound, findings } = review;
  if (!findings) {
    status.textContent = n_(
      "Going through your {count} move…",
      "Going through your {count} moves…",
      total,
    );
    progress.value = done / total;
    setTimeout(follow, 500);
    return;
  }
  progress.hidden = true;
  status.textContent = judged
    ? n_(
        "You matched the coach’s choice or came close in {sound} of {count} decision.",
        "You matched the coach’s choice or came close in {sound} of {count} decisions.",
        judged,
        { sound },
      )
    : _("You made no decisions in this game.");
  announce(status.textContent);
  fill(
    byId("findings"),
    ...findings.map((each) => findingCard(each, { unit, handWord, replayUrl, retryUrl })),
  );
}

if (document.getElementById("findings")) follow();
