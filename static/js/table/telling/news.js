/** What the player is told in passing, when it concerns them and the dock does not say it. */

import { flash, toast } from "../../lib/dialogs.js";
import { _, n_ } from "../../lib/words.js";
import { awaitsChips } from "../dock/sidelines.js";
import { me } from "../members.js";

/** @import { TableMessage } from "../types.js" */

/**
 * @param {TableMessage | undefined} before
 * @param {TableMessage} now
 */
export function tellNews(before, now) {
  const timedOut = now.events.some(({ kind, seat }) => kind === "timeout" && seat === now.seat);
  if (timedOut && now.turn !== before?.turn) flash(_("You ran out of time."));
  if (!before || now.result) return;
  if (claimLapsed(before, now)) toast(_("That seat is no longer to be had."));
  if (now.last_hand && !before.last_hand) flash(_("The game ends after this hand."));
  const buying = me(now)?.buying;
  if (buying && buying !== me(before)?.buying && now.seat !== null && !awaitsChips(now)) {
    toast(
      n_(
        "You get {count} more chip at the next deal.",
        "You get {count} more chips at the next deal.",
        buying,
      ),
    );
  }
}

/**
 * Whether the seat that the viewer asked for went out, or its holder came back.
 * @param {TableMessage} before
 * @param {TableMessage} now
 */
function claimLapsed(before, now) {
  const [was, is] = [me(before), me(now)];
  const waited = typeof was?.claim === "number" && now.status === "playing";
  return waited && is?.claim === null && is.seat === null && is.wants_seat;
}
