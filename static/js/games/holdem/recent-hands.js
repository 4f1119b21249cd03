/** The sheet of recent hands: how each ended, what the reader saw of it, and its actions. */

import { newCard } from "../../cards/element.js";
import { withCards, written } from "../../cards/words.js";
import { openPanel } from "../../lib/dialogs.js";
import { h } from "../../lib/dom.js";
import { _, p_ } from "../../lib/words.js";
import { signed } from "../../table/chips/ledger-rows.js";
import { asAt, nameAt } from "../../table/members.js";
import { logLine } from "../../table/telling/log.js";
import { paid, winningsOf } from "./chips.js";
import { awardText, blindsText, byWinners } from "./words.js";

/** @import { Describe, FinishedHand, TableMessage, Who } from "../../table/types.js" */

/** These are logged at the end of one hand, but belong to the next. */
const FOR_THE_NEXT_HAND = ["take_seat", "enter", "buy", "sit_out"];

/**
 * @param {string} title
 * @param {FinishedHand[]} hands
 * @param {TableMessage} message
 * @param {Describe} describe
 */
export function showHands(title, hands, message, describe) {
  const recaps = hands.map((hand) => recap(hand, asAt(message, hand.turn), describe));
  const none = h("p", { class: "muted" }, _("No hand has been played to its end yet."));
  openPanel(title, recaps.length ? h("ol", { class: "recaps" }, ...recaps) : none);
}

/**
 * @param {FinishedHand} hand
 * @param {TableMessage} then The table as it was at the deal.
 * @param {Describe} describe
 */
function recap({ turn, events }, then, describe) {
  /** @type {Who} */
  const who = (seat) => nameAt(then, seat);
  /** @param {...string} kinds */
  const all = (...kinds) => events.filter(({ kind }) => kinds.includes(kind));
  const [deal] = all("hand");
  const [hole] = all("hole");
  const board = all("board").flatMap(({ cards }) => cards);
  const awards = all("award").map(({ award }) => award);
  const results = byWinners(awards).map((award, pot) => awardText(award, pot, who));
  const shown = all("show", "reveal").filter(({ seat }) => seat !== hole?.seat);
  const actions = events
    .filter(({ kind }) => kind !== "hand" && !FOR_THE_NEXT_HAND.includes(kind))
    .flatMap((event) => describe(event, turn) ?? []);

  const net = hole && awards.length && winningsOf({ awards }, hole.seat) - paid(events, hole.seat);
  return h(
    "li",
    {},
    h(
      "div",
      { class: "recap-title" },
      h("h3", {}, _("Hand {number}", { number: deal.hand_no })),
      h("span", { class: "muted" }, _("Blinds {stakes}", { stakes: blindsText(deal.blinds) })),
      hole && h("b", { "data-sign": Math.sign(net) }, _("You {net}", { net: signed(net) })),
    ),
    board.length > 0 &&
      h(
        "div",
        { class: "cards", role: "group", "aria-label": _("Board") },
        ...board.map((card) => newCard(card)),
      ),
    ...(results.length ? results : [_("The hand was called off.")]).map((text) => h("p", {}, text)),
    h(
      "p",
      { class: "holdings" },
      ...[...all("hole"), ...shown].map(({ seat, cards }) =>
        h("span", {}, ...withCards(`${who(seat)} ${written(cards)}`)),
      ),
    ),
    h(
      "details",
      {},
      h(
        "summary",
        { "aria-label": _("Actions of hand {number}", { number: deal.hand_no }) },
        p_("of a hand", "Actions"),
      ),
      h("ol", {}, ...actions.map(logLine)),
    ),
  );
}
