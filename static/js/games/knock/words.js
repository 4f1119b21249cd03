import { RANK_PLURALS } from "../../cards/names.js";
import { written } from "../../cards/words.js";
import { _, lowerFirst, n_, upperFirst } from "../../lib/words.js";
import { together } from "../../table/members.js";

/** @import { GameEvent, Outcome, Sentence, Who } from "../../table/types.js" */
/** @import { Message, Tie } from "./types.js" */

/** The most letters of names that a phone's heading has room for. */
const LONGEST_LIST = 20;

/** @param {Tie} tie */
function tieText({ by, deciders: [better, worse] }) {
  if (by === "wilds") return _("Equal hands: the one with more wilds is worse.");
  const cards = { better: `[${better}]`, worse: `[${worse}]` };
  return by === "suit"
    ? _("Equal hands: {better} beats {worse} by suit.", cards)
    : _("Equal hands: {better} beats {worse} as top natural.", cards);
}

/** @param {number} lives */
export const livesText = (lives) => n_("{count} life", "{count} lives", lives);

/** @param {string} rank */
export const ranksText = (rank) => upperFirst(RANK_PLURALS[rank]);

/** @param {string | null} rank */
export const wildText = (rank) =>
  rank ? _("{ranks} are wild", { ranks: ranksText(rank) }) : _("Nothing is wild");

/**
 * @param {GameEvent} event
 * @param {Who} who
 * @returns {Sentence | null}
 */
export function describe(event, who) {
  const name = "seat" in event ? who(event.seat) : "";
  const cards = written(event.gave ?? event.cards ?? []);
  switch (event.kind) {
    case "draw": {
      const draws = event.cards.map(
        (/** @type {string} */ card, /** @type {number} */ seat) => `${who(seat)} [${card}]`,
      );
      return { text: _("The draw for seats: {draws}.", { draws: draws.join(", ") }) };
    }
    case "hand":
      return {
        text: `${_("Hand {number}", { number: event.hand_no })}. ${wildText(event.wild)}.`,
        style: "heading",
      };
    case "cards":
      return { text: _("You hold {cards}.", { cards }), style: "notable" };
    case "board":
      return { text: _("The board turned up: {cards}.", { cards }), style: "notable" };
    case "pass":
      return { text: _("{name} passed.", { name }) };
    case "stand":
      return { text: _("{name} stood.", { name }) };
    case "swap_one":
      return {
        text: _("{name} took {taken} for {given}.", {
          name,
          taken: `[${event.take}]`,
          given: `[${event.give}]`,
        }),
      };
    case "swap_all":
      return { text: _("{name} took the whole board and left {cards}.", { name, cards }) };
    case "blind_swap":
      return { text: _("{name} took the board blind and left {cards}.", { name, cards }) };
    case "knock":
      return {
        text: event.blind ? _("{name} knocked blind.", { name }) : _("{name} knocked.", { name }),
        style: "notable",
      };
    case "last_orbit":
      return { text: _("This is the last orbit."), style: "notable" };
    case "show":
      return {
        text: _("{name} showed {cards}: {hand}.", {
          name,
          cards,
          hand: lowerFirst(event.hand_name),
        }),
      };
    case "nuclear":
      return { text: _("{name} went Nuclear!", { name }), style: "notable" };
    case "tie":
      return { text: tieText({ by: event.by, deciders: event.deciders }), style: "notable" };
    case "lose": {
      const text = event.knocked
        ? n_(
            "{name} lost {count} life on a failed knock.",
            "{name} lost {count} lives on a failed knock.",
            event.lives,
            { name },
          )
        : n_("{name} lost {count} life.", "{name} lost {count} lives.", event.lives, { name });
      return { text, style: "notable" };
    }
    default:
      return null;
  }
}

/**
 * @param {Message} message
 * @param {Who} who
 * @returns {Outcome | null}
 */
export function outcomeOf({ view, result }, who) {
  const { ending, tie, knocker, lives, next_wild: nextWild } = view;
  if (!ending) return null;
  const { cause, hands, losses } = ending;
  const out = losses.flatMap((lost, seat) => (lost && !lives[seat] ? [seat] : []));
  const next =
    !result && nextWild ? _("{ranks} are wild next.", { ranks: ranksText(nextWild) }) : "";
  if (cause === "nuclear") {
    const hit = losses.flatMap((lost, seat) => (lost ? [seat] : []));
    const toll = out.length
      ? _("{names} went out.", { names: briefly(out, view.seat, who) })
      : next;
    const details = [`${_("{name} went Nuclear.", { name: who(hands[0].seat) })} ${toll}`.trim()];
    return { title: _("{names} lost a life", { names: briefly(hit, view.seat, who) }), details };
  }
  const { seat } = hands[hands.length - 1];
  // A phone has room for one line, and the sheet names the hand.
  const why = seat === knocker ? _("A failed knock.") : _("The worst hand.");
  const reason = tie ? tieText(tie) : `${why} ${next}`.trim();
  const title = lossText(seat === view.seat ? null : who(seat), losses[seat], out.length > 0);
  return { title, details: [reason] };
}

/**
 * @param {string | null} name Null for the viewer.
 * @param {number} lives
 * @param {boolean} out
 */
function lossText(name, lives, out) {
  if (out) return name ? _("{name} went out", { name }) : _("You went out");
  return name
    ? n_("{name} lost {count} life", "{name} lost {count} lives", lives, { name })
    : n_("You lost {count} life", "You lost {count} lives", lives);
}

/**
 * Their names or, if those are too long, the viewer and a count. The sheet names everyone.
 * @param {number[]} seats
 * @param {number | null} viewer
 * @param {Who} who
 */
function briefly(seats, viewer, who) {
  const names = together(seats, who);
  if (names.length <= LONGEST_LIST) return names;
  if (viewer === null || !seats.includes(viewer))
    return n_("{count} player", "{count} players", seats.length);
  return n_("{name} and {count} other", "{name} and {count} others", seats.length - 1, {
    name: who(viewer),
  });
}
