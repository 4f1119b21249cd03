/** Why a player with chips was not dealt in, and what they owe on coming back. */

import { figure } from "../../lib/words.js";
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
  const blind = figure(blinds[1]);
  const text = `Coming back posts a missed blind of ${blind}.`;
  const dues = owes
    ? { text, pay: `Post ${blind} now`, wait: "Wait for the big blind" }
    : undefined;
  // The view says how things stood at the deal, and they may have chosen otherwise since.
  if (owes && me(message)?.waits_for_blind) {
    return { title: "Waiting for the big blind", details: ["You play when it reaches you."], dues };
  }
  return waiting === "button"
    ? { title: "Waiting for the button", details: ["You play once it has passed you."], dues }
    : {
        title: "You are in from the next deal",
        details: owes ? [`You will post ${blind}.`] : [],
        dues,
      };
}
