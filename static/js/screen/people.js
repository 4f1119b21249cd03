/** The shared screen's list: who has come, and from the deal on the standings or the ledger. */

import { _, figure, n_, p_ } from "../lib/words.js";
import { ranked, signed } from "../table/chips/ledger-rows.js";
import { atSeat, tagOf, unlisted } from "../table/members.js";
import { showRows } from "./rows.js";

/** @import { LedgerRow, Member, TableMessage } from "../table/types.js" */
/** @import { Row } from "./rows.js" */

/** With more rows, the names would be too small to read across a room. */
const WATCHERS_NAMED = 6;

/**
 * @param {TableMessage} message
 * @param {(score: number) => string} scoreText
 */
export function showPeople(message, scoreText) {
  showRows(...listed(message, scoreText));
}

/**
 * @param {TableMessage} message
 * @param {(score: number) => string} scoreText
 * @returns {[string, Row[]]}
 */
function listed(message, scoreText) {
  const { view, ledger, result } = message;
  if (!view) return [_("At the table"), company(message)];
  if (ledger)
    return [result ? _("Final ledger") : p_("of a ring game", "Ledger"), accounts(message, ledger)];
  return [result ? _("Final standings") : _("Standings"), standings(message, scoreText)];
}

/**
 * @param {TableMessage} message
 * @returns {Row[]}
 */
function company(message) {
  const { members, options, host } = message;
  const seats = Array.from({ length: Number(options.seats) }, (_each, seat) =>
    atSeat(message, seat),
  );
  const watchers = members.filter(({ seat }) => seat === null);
  const named = watchers.slice(0, WATCHERS_NAMED);
  const more = watchers.length - named.length + unlisted(message);
  /** @type {Row[]} */
  const rows = [...seats, ...named].map((member) => {
    if (!member) return { name: _("Free seat"), tone: "vacant" };
    const role =
      member.id === host
        ? p_("tag on a player", "Host")
        : member.seat === null
          ? p_("tag on a player", "Watching")
          : "";
    return { name: member.name, avatar: member.avatar, tag: tagOf(member, message) || role };
  });
  return more
    ? [
        ...rows,
        {
          name: n_("And {count} more watching", "And {count} more watching", more),
          tone: "vacant",
        },
      ]
    : rows;
}

/**
 * Those still in by their score, and then those who are out by their place.
 * @param {TableMessage} message
 * @param {(score: number) => string} scoreText
 * @returns {Row[]}
 */
function standings(message, scoreText) {
  const { members, sides, result } = message;
  const players = members.filter(({ score }) => score !== null);
  // Beside the felt, a long score has no room for its unit.
  const written =
    !result && players.some(({ score }) => Number(score) >= 1000) ? figure : scoreText;
  /** @param {Member} member Partners count as one. */
  const side = ({ id, seat }) => sides?.[seat ?? -1] ?? id;
  /** @param {Member} member */
  const placeOf = ({ place, score }) => {
    if (place !== null && !sides) return place;
    const ahead = players.filter((other) =>
      result && place ? (other.place ?? 0) < place : (other.score ?? 0) > (score ?? 0),
    );
    return 1 + new Set(ahead.map(side)).size;
  };
  return players
    .map((member) => {
      const out = !result && member.place !== null;
      return {
        name: member.name,
        avatar: member.avatar,
        tag: member.bot ? tagOf(member, message) : "",
        place: placeOf(member),
        score: out ? p_("tag on a player", "Out") : written(member.score ?? 0),
        tone: out ? /** @type {const} */ ("out") : undefined,
      };
    })
    .sort((one, other) => one.place - other.place);
}

/**
 * @param {TableMessage} message
 * @param {LedgerRow[]} ledger
 * @returns {Row[]}
 */
function accounts(message, ledger) {
  const known = [...message.members, ...message.former];
  return ranked(ledger).map(({ member: id, name, bought, chips, net, place }) => {
    const member = known.find((each) => each.id === id);
    return {
      name,
      avatar: member?.avatar,
      tag: member?.bot ? tagOf(member, message) : "",
      place,
      aside: _("Bought {bought} · has {chips}", { bought, chips }),
      score: signed(net),
      tone: net > 0 ? "up" : net < 0 ? "down" : undefined,
    };
  });
}
