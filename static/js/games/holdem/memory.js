/** For a puzzle: the betting, round by round. */

import { h } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";
import { describe, STREETS } from "./words.js";

const ROUNDS = [_("Before the flop"), ...Object.values(STREETS)];
/** The felt shows who has folded, and the bar has the blinds. */
const TOLD = ["straddle", "check", "call", "bet", "raise"];

/** @type {import("../../puzzles/types.js").Remembered<import("./types.js").View>} */
export function remembered(_view, events, who) {
  /** @type {string[][]} */
  const rounds = [[]];
  for (const event of events) {
    if (event.kind === "board") rounds.push([]);
    if (event.kind === "act" && TOLD.includes(event.deed))
      rounds.at(-1)?.push(describe(event, who)?.text ?? "");
  }
  return rounds.map((told, at) =>
    h("p", {}, h("b", {}, `${ROUNDS[at]}: `), told.join(" ") || _("It is your turn to open.")),
  );
}
