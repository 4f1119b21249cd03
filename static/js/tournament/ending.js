/** How a tournament ended, in words and as a podium. */

import { byId, h, redraw } from "../lib/dom.js";
import { _, listOf, n_, ordinal } from "../lib/words.js";
import { isolated } from "../table/members.js";
import { onPodium } from "./field.js";

/** @import { Tournament } from "./types.js" */

/** More who tie than this are left to the list of places. */
const MOST_ON_PODIUM = 4;

/** @type {Record<string, string>} By `end_reason`. */
const REASONS = {
  only_bots: _("Only bots were left in, so they are placed by their chips."),
  ended: _("It was ended early, so those still in are placed by their chips."),
  abandoned: _("It was cancelled before the start."),
  no_show: _("Fewer than two had entered by its start."),
  expired: _("Nobody played in it for a day."),
};

/**
 * @param {Tournament} tournament
 * @returns {[title: string, detail: string]}
 */
export function endingOf({ status, end_reason: reason, notice, players, you }) {
  const detail = REASONS[reason ?? ""] ?? "";
  if (status === "closed") {
    if (reason === "staff")
      return [_("Staff closed this tournament"), _("Reason: {reason}", { reason: notice })];
    return [_("This tournament was called off"), detail];
  }
  const winners = players.filter(({ place }) => place === 1);
  if (winners.length > MOST_ON_PODIUM) {
    const shared = n_(
      "{count} player has first place",
      "{count} players share first place",
      winners.length,
    );
    return [shared, detail];
  }
  if (winners.length === 1 && winners[0].id === you) return [_("You won!"), detail];
  const names = listOf(winners.map(({ name }) => isolated(name)));
  return [n_("{names} won", "{names} won", winners.length, { names }), detail];
}

/** @param {Tournament} tournament */
export function showPodium(tournament) {
  const placed = tournament.status === "finished" ? onPodium(tournament) : [];
  const firstLeftOut = placed[MOST_ON_PODIUM]?.place;
  const shown = placed.filter(({ place }) => !firstLeftOut || Number(place) < firstLeftOut);
  byId("podium").hidden = !shown.length;
  redraw(byId("podium"), shown, () =>
    shown.map(({ name, avatar, bot, place }) =>
      h(
        "li",
        { "data-place": place },
        h("img", { class: "avatar", src: avatar, alt: "" }),
        h("bdi", {}, name),
        bot && h("span", { class: "tag" }, _("Bot")),
        h("strong", {}, ordinal(Number(place))),
      ),
    ),
  );
}
