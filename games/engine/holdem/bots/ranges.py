"""What a player's deeds say of their cards."""

from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from games.engine.arrays import Array, sigmoid
from games.engine.cards import Card
from games.engine.holdem.bots import boards, habits, holdings, norms
from games.engine.holdem.following import Betting, Deed, Spot, follow
from games.engine.step import split_at

#: By board cards: bluffs for each value bet, against what would be right on the river.
BLUFFING = {0: 0.45, 3: 1.6, 4: 1.2, 5: 0.8}
#: People do odd things, so no deed rules a holding out.
_WHIM = 0.015
#: Of a raise, in pots.
_USUAL_SIZE = 0.7
#: People go all in on a whim as well as on aces, so even so large a raise is made this often.
_WILD_SIZE, _WILD_RATE = 4.0, 0.06
#: How far people answer a bet by their own cards, and not by how often their range should fold.
_HOMELY = 0.85
#: By board cards: what a hand that is behind can still expect of the pot.
_OUTS = {3: 0.12, 4: 0.07, 5: 0.0}


class Answers(NamedTuple):
    """By holding, the chance of each deed."""

    folds: Array
    calls: Array
    raises: Array


def answers(
    weights: Array,
    board: tuple[Card, ...],
    spot: Spot,
    rates: tuple[float, float],
    size: float,
    bluffing: float = 1.0,
) -> Answers:
    """The best of a range raises, by `size` pots and with some bluffs, and the worst folds."""
    (fold_rate, raise_rate), (usual_folds, usual_raises) = rates, norms.usual(spot)
    places = boards.standing(weights, board)
    if norms.faces_short_jam(spot):
        stays = _stretched(norms.call_chart(spot), 1 - fold_rate, places)
        return Answers(1 - stays, stays, 0 * stays)
    if norms.is_short_open(spot):
        raises = _stretched(norms.jam_chart(spot), raise_rate, places)
    else:
        # A big raise is rarer than a small one, except from someone who always raises.
        rate = raise_rate ** (max(size, 0.25) / _USUAL_SIZE) ** 0.25
        if size >= _WILD_SIZE:
            rate = max(rate, min(raise_rate, _WILD_RATE))
        bluffs_each = bluffing * BLUFFING[spot.street] * size / (1 + size) / (1 + spot.raises)
        # Someone who seldom raises has left out the bluffs first.
        bluffs_each *= min(1.0, raise_rate / (usual_raises + 1e-9)) ** 2
        value_rate = rate / (1 + bluffs_each * (1 - rate) * (size < _WILD_SIZE))
        eager = 0.95 if spot.street == 0 else 0.8 + 0.2 * rate
        value = eager * _best(value_rate / eager, places)
        bluffs = max(0.0, rate - value_rate) / max(1e-6, 1 - value_rate)
        raises = value + bluffs * (1 - value) * (2 * places if spot.street == 0 else 1)
    stays = np.maximum(_best(1 - fold_rate, places), raises)
    if spot.raises:
        stubborn = min(1.3, (1 - fold_rate) / (1 - usual_folds)) ** 0.4 * _worth_the_price(spot)
        outright = boards.outright(board)
        stays = np.maximum(stays, _best(stubborn, outright))
        if spot.street:
            # Someone seen to fold less than usual is not to be counted on for this.
            homely = _HOMELY * min(1.0, fold_rate / usual_folds) ** 2
            at_home = np.maximum(raises, _best(_home_calls(spot), outright))
            stays = (1 - homely) * stays + homely * at_home
    return Answers(1 - stays, stays - raises, raises)


def _worth_the_price(spot: Spot) -> float:
    """The share of all holdings that nobody folds here, however strong the rest of their range."""
    # They picture the raiser with the best of this many random hands.
    best_of = 2 + 1.5 * spot.raises
    if not spot.street:
        # Whoever has raised already is slow to give up.
        best_of = 5 if spot.raises == 1 else 1.5 + spot.raises
    return float(1 - spot.price ** (1 / (best_of + 3 * (1 - spot.duty))))


def _home_calls(spot: Spot) -> float:
    """The share of all holdings with which a home player goes on, by the cards and the price."""
    outs = _OUTS[spot.street]
    needed = max(0.01, spot.price - outs) / (1 - outs)
    best_of = spot.raises + 5 * spot.price + 2 * (1 - spot.duty)
    return float(1 - needed ** (1 / best_of))


def _best(share: float, places: Array) -> Array:
    """Roughly the best `share` of a range: no two players draw the line alike."""
    if not 0.001 < share < 0.999:
        return np.full_like(places, share > 0.5)
    return sigmoid((places - 1 + share) / (0.22 * share * (1 - share)))


def _stretched(chart: Array, rate: float, places: Array) -> Array:
    """A chart, widened or narrowed to this player's rate."""
    charted = float(chart.mean())
    if rate < charted - 0.01:
        return np.asarray(chart * _best(rate, places))
    return np.asarray(chart + (1 - chart) * max(0.0, rate - charted) / max(1e-6, 1 - charted))


class Reading:
    """The hand in play: its betting, and each seat's habits and range."""

    betting: Betting

    def __init__(
        self, seen: list[dict[str, Any]], board: list[Card], hard: int | None = None
    ) -> None:
        """From its seat, `hard` takes the others for casual players until it sees otherwise."""
        *earlier, current = split_at("hand", seen)
        ((self.betting, self.deeds),) = follow(current)
        self.board = tuple(board)
        self.habits = habits.of_seats(len(self.betting.stacks), earlier)
        for seat, each in enumerate(self.habits):
            each.casual_odds += habits.PRESUMPTION * (hard not in (None, seat))

    @cached_property
    def ranges(self) -> dict[int, Array]:
        possible = holdings.without(self.board)
        return {seat: each * possible for seat, each in self.ranges_after(len(self.deeds)).items()}

    def ranges_after(self, deeds: int) -> dict[int, Array]:
        """Of those still in, as they seemed then."""
        ranges = dict.fromkeys(self.betting.live, holdings.without(()))
        for deed in self.deeds[:deeds]:
            if deed.seat in ranges:
                ranges[deed.seat] = self._narrowed(ranges[deed.seat], deed)
        return ranges

    def answers(self, seat: int, spot: Spot, size: float = _USUAL_SIZE) -> Answers:
        return self._answers(self.ranges[seat], seat, spot, size)

    def _answers(self, weights: Array, seat: int, spot: Spot, size: float) -> Answers:
        known, board = self.habits[seat], self.board[: spot.street]
        return answers(weights, board, spot, known.rates(spot), size, known.bluffing(spot))

    def _narrowed(self, weights: Array, deed: Deed) -> Array:
        weights = weights * holdings.without(self.board[: deed.spot.street])
        likely = self._answers(weights, deed.seat, deed.spot, deed.size or _USUAL_SIZE)
        chance = likely.raises if deed.kind == "raise" else likely.calls
        # A chart is left as it is, so that the best answer to it is the solved one.
        whim = 1e-6 if norms.is_short_open(deed.spot) and deed.kind == "raise" else _WHIM
        weights *= np.maximum(chance, 0) + whim * max(1e-3, chance @ weights / weights.sum())
        return np.asarray(weights / weights.max())
