import { written } from "../../cards/words.js";
import { _, n_ } from "../../lib/words.js";
import { together } from "../../table/members.js";
import { notable } from "../../table/telling/describe.js";

/** @import { GameEvent, Outcome, Sentence, Who } from "../../table/types.js" */
/** @import { Message, View } from "./types.js" */

/**
 * In order of play, the viewer's first.
 * @param {View} view
 */
export const sidesInOrder = ({ seat, sides }) =>
  sides.map((_side, at) => ((seat ?? 0) + at) % sides.length);

/**
 * The viewer's side and the best of the others, where there is room for only two.
 * @param {View} view
 * @param {(side: number) => number} measure
 */
export function withBestRival(view, measure) {
  const [own, ...others] = sidesInOrder(view);
  return [own, others.sort((one, other) => measure(other) - measure(one))[0]];
}

/** @param {number} points */
export const pointsText = (points) => n_("{count} point", "{count} points", points);

/** @param {number} cards */
export const takenText = (cards) => n_("{count} card taken", "{count} cards taken", cards);

/** @param {string} lone The card on which a pishti is made. */
export const prizeOn = (lone) => (lone[0] === "J" ? 20 : 10);

/** @param {View} view */
const inPairs = (view) => view.hand_sizes.length > view.sides.length;

/**
 * Earlier deals and this one so far.
 * @param {View} view
 * @param {number} side
 */
export const pointsOf = ({ sides }, side) => sides[side].total + sides[side].running;

/**
 * @param {View} view
 * @param {number} side
 * @param {Who} who
 */
export function sideName(view, side, who) {
  if (!inPairs(view)) return side === view.seat ? _("You") : who(side);
  if (view.seat === null) return _("{name}’s side", { name: who(side) });
  return view.seat % 2 === side ? _("Your side") : _("Their side");
}

/**
 * As `sideName`, to stand beside a figure.
 * @type {typeof sideName}
 */
export function shortName(view, side, who) {
  if (!inPairs(view)) return sideName(view, side, who);
  if (view.seat === null) return who(side);
  return view.seat % 2 === side ? _("Us") : _("Them");
}

/**
 * @param {GameEvent} event
 * @param {Who} who
 * @returns {Sentence | null}
 */
export function describe(event, who) {
  const name = "seat" in event ? who(event.seat) : "";
  const [card, lone] = [`[${event.card}]`, `[${event.on}]`];
  const { points } = event;
  switch (event.kind) {
    case "deal": {
      const parts = { number: event.deal_no, cards: written(event.pile) };
      return { text: _("Deal {number}. The pile shows {cards}.", parts), style: "heading" };
    }
    case "round":
      return event.stock ? null : { text: _("These are the last cards.") };
    case "cards":
      return notable(_("You were dealt {cards}.", { cards: written(event.cards) }));
    case "play":
      if (!event.taken) return { text: _("{name} played {card}.", { name, card }) };
      return notable(
        event.pishti
          ? _("{name} played {card}: a pishti, for {points}!", { name, card, points: event.pishti })
          : n_(
              "{name} played {card} and took {count} card.",
              "{name} played {card} and took {count} cards.",
              event.taken,
              { name, card },
            ),
      );
    case "claim":
      return notable(_("{name} claimed a pishti on {lone}.", { name, lone }));
    case "laid":
      return { text: _("You laid {card} face down.", { card }) };
    case "believe": {
      const parts = { name, claimant: who(event.claimant), points };
      return notable(_("{name} believed it. {claimant} scored {points}.", parts));
    }
    case "challenge": {
      const parts = { name, card, claimant: who(event.claimant), points };
      return notable(
        event.true
          ? _(
              "{name} challenged it. It was {card}, a true pishti. {claimant} scored {points}!",
              parts,
            )
          : _("{name} challenged it. It was {card}, a bluff. {name} scored {points}!", parts),
      );
    }
    case "turn_up": {
      const text = event.true
        ? _("{name} had laid {card} on {lone}: a true pishti.", { name, card, lone })
        : _("{name} had laid {card} on {lone}: a bluff.", { name, card, lone });
      return { text };
    }
    case "buried":
      return notable(_("Under the pile you found {cards}.", { cards: written(event.cards) }));
    case "leftovers":
      return {
        text: n_(
          "{name} took the {count} card left over.",
          "{name} took the {count} cards left over.",
          event.taken,
          { name },
        ),
      };
    case "tally": {
      const parts = { names: together(event.seats, who), points, total: event.total };
      return notable(_("{names} scored {points}, for {total} in all.", parts));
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
export function outcomeOf({ view, result, members }, who) {
  if (!view.tally) return null;
  // Whoever has left cannot win, whatever their bot has scored.
  const left = members.filter((each) => each.left).map(({ seat }) => seat);
  const ranked = sidesInOrder(view)
    .filter((side) => view.sides.length === 2 || !left.includes(side))
    .sort((one, other) => view.sides[other].total - view.sides[one].total);
  if (ranked.length < 2) return null;
  const [first, second] = ranked.map((side) => view.sides[side].total);
  const score = `${first}–${second}`;
  const parts = { side: sideName(view, ranked[0], who), score };
  const own = !inPairs(view) && ranked[0] === view.seat;
  const reached = !view.target || first >= view.target;
  if (result) {
    const won = own ? _("You won, {score}", parts) : _("{side} won, {score}", parts);
    return reached
      ? { title: first === second ? _("Drawn, {score}", parts) : won, details: [] }
      : null;
  }
  const ahead = own ? _("You ahead, {score}", parts) : _("{side} ahead, {score}", parts);
  return {
    title: first === second ? _("All square at {points}", { points: first }) : ahead,
    details: [
      reached ? _("Another deal decides.") : _("Playing to {target}.", { target: view.target }),
    ],
    seconds: 7,
  };
}
