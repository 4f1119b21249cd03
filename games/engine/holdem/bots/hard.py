"""Hard: solves a pot with two players left, and otherwise values its options against ranges."""

from math import log, prod

from games.engine.arrays import sigmoid
from games.engine.game import Action, Sight
from games.engine.holdem.bots import (
    boards,
    duel,
    holdings,
    normal,
    norms,
    opening,
    ranges,
    styles,
)
from games.engine.holdem.bots.valuing import Prospect, Valuer
from games.engine.holdem.following import Spot
from games.engine.holdem.view import View

#: Options within about this share of the pot are played in a mix.
_MIXING = 0.025
#: A bluff must gain or lose this share of the stakes to be made more or less than in proportion.
_TEMPTATION = 0.04
#: In log odds. A bluff that was always made would soon be read.
_MOST_TEMPTED = 1.4
#: How often a good hand is checked to those behind, so that a check is not always weak.
_TRAPS = 0.2


def choose(sight: Sight[View]) -> Action:
    view = sight.view
    if not any(event["kind"] == "hand" for event in sight.seen):
        # A hand of hundreds of small raises has outlasted its memory.
        return normal.choose(sight)
    if sight.hurried and not view.board:
        # Half of all decisions, and Hard would seldom make them otherwise.
        at_a_glance = normal.choose(sight)
        if at_a_glance["kind"] == "fold":
            return at_a_glance
    assert view.seat is not None
    reading = ranges.Reading(sight.seen, view.board, view.seat)
    spot = reading.betting.spot(view.seat)
    if not sight.hurried and duel.is_on(reading, view.seat):
        solved = duel.Duel(reading, view.seat)
        chances = solved.chances()[:, holdings.holding(view.hand)].tolist()
        return sight.rng.choices(solved.actions, chances)[0]
    if opening.applies(spot):
        looseness = styles.of(sight).looseness + sight.rng.uniform(-1, 1)
        return opening.choose(sight, reading, view.seat, looseness)
    if spot.before_raiser:
        return {"kind": "check"}
    return _by_value(sight, Valuer(sight, reading=reading))


def _by_value(sight: Sight[View], valuer: Valuer) -> Action:
    spot, style = valuer.spot, styles.of(sight)
    # As `playable` would leave them, without the work of valuing a limp.
    fold = Prospect({"kind": "fold"}, value=0.0, equity=0.0)
    prospects = [*valuer.raises(), fold] if _raises_or_folds(valuer) else valuer.prospects()
    if norms.is_short_open(spot) or norms.faces_short_jam(spot):
        return max(prospects, key=lambda prospect: prospect.value).action

    def appeal(prospect: Prospect) -> float:
        kind: str = prospect.action["kind"]
        taste = 0.02 * style.looseness * (kind != "fold")
        taste += 0.02 * style.boldness * (kind == "raise")
        whim = _MIXING * (1 if spot.street else 0.5) * sight.rng.gauss()
        return prospect.value + (taste + whim) * spot.pot

    ranked = sorted(prospects, key=appeal, reverse=True)
    raises = [each for each in ranked if each.action["kind"] == "raise"]
    quiet = next(each for each in ranked if each.action["kind"] != "raise")
    if not (raises and is_bluff(raises[0], spot)):
        return (quiet if may_trap(spot) and sight.rng.random() < _TRAPS else ranked[0]).action
    share = _fair_share_of_bluffs(valuer, raises[0].action["amount"])
    gain = (raises[0].value - quiet.value) / max(spot.pot, 2 * raises[0].action["amount"])
    tempted = min(gain / _TEMPTATION, _MOST_TEMPTED)
    keenness = log(share / (1 - share)) + tempted + 0.5 * style.boldness
    return (raises[0] if sight.rng.random() < sigmoid(keenness) else quiet).action


def may_trap(spot: Spot) -> bool:
    return spot.street > 0 and spot.behind > 0 and not spot.to_call


def is_bluff(prospect: Prospect, spot: Spot) -> bool:
    contested = spot.street > 0 or spot.raises > 0
    return contested and prospect.action["kind"] == "raise" and prospect.equity < 0.45


def playable(valuer: Valuer, prospects: list[Prospect]) -> list[Prospect]:
    if _raises_or_folds(valuer):
        return [each for each in prospects if each.action["kind"] != "call"]
    if valuer.spot.before_raiser:
        return [each for each in prospects if each.action["kind"] != "raise"]
    return prospects


def _raises_or_folds(valuer: Valuer) -> bool:
    """A limp into an unopened pot gives away too much, except from a deep small blind."""
    spot = valuer.spot
    may_raise = any(entry["kind"] == "raise" for entry in valuer.legal)
    early = spot.behind > 1 or norms.is_short_open(spot)
    return spot.unopened and spot.to_call > 0 and may_raise and early


def _fair_share_of_bluffs(valuer: Valuer, amount: int) -> float:
    """How much of the weak part of its own range may bluff, for the value bets that it has."""
    spot, reading = valuer.spot, valuer.reading
    own = reading.ranges[valuer.seat]
    places = [boards.standing(reading.ranges[seat], reading.board) for seat in valuer.rivals]
    best = prod(places) > (0.88 if spot.raises else 0.68)
    size = (amount - spot.to_match) / (spot.pot + spot.to_call)
    bluffs = own @ best / own.sum() * ranges.BLUFFING[spot.street] * size / (1 + size)
    return float(min(0.9, max(0.01, bluffs / 0.55)))
