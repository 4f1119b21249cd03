/** Why a player with chips was not dealt in, and what they owe on coming back. */

import { _ } from "../../lib/words.js";
import { me } from "../../table/members.js";

/** @import { Bench } from "../../table/types.js" */
/** @import { Message } from "./types.js" */

/**
 * @param {Message} message
 * @returns {Bench | undefined}
 */
export function benchOf(message) {
  const { seats, seat, blinds } = message.view;
  const { waiting, owes_blind: owes } = seats[seat ?? -1] ?? {};
  if (!waiting) return undefined;
  const blind = blinds[1];
  const text = _("Coming back posts a missed blind of {blind}.", { blind });
  const dues = owes
    ? { text, pay: _("Post {blind} now", { blind }), wait: _("Wait for the big blind") }
    : undefined;
  // The view says how things stood at the deal, and they may have chosen otherwise since.
  if (owes && me(message)?.waits_for_blind) {
    return {
      title: _("Waiting for the big blind"),
      details: [_("You play when it reaches you.")],
      dues,
    };
  }
  return waiting === "button"
    ? { title: _("Waiting for the button"), details: [_("You play once it has passed you.")], dues }
    : {
        title: _("You are in from the next deal"),
        details: owes ? [_("You will post {blind}.", { blind })] : [],
        dues,
      };
}
