"""What each option is worth in chips, against the ranges that the opponents are read for."""

from collections.abc import Iterator
from functools import cache
from itertools import compress, product
from math import prod
from typing import NamedTuple

import numpy as np

from games.engine.arrays import Array
from games.engine.game import Action, Sight
from games.engine.holdem.bots import charts, holdings, norms
from games.engine.holdem.bots.odds import Chances, Odds
from games.engine.holdem.bots.ranges import Reading
from games.engine.holdem.bots.turn import rounded
from games.engine.holdem.following import Betting
from games.engine.holdem.view import View

#: What later betting adds, by a hand's final chance of being best: the best hands are paid, and
#: the middling ones pay. It averages to nothing.
_LATER_AT = (0, 0.2, 0.5, 0.7, 0.85, 1)
_LATER_GAIN = (-0.02, -0.07, -0.13, -0.05, 0.15, 0.5)
#: By board cards: how many pots more tend to go in.
_STILL_TO_BET = {3: 1.5, 4: 0.7, 5: 0.0}
#: In pots, by board cards: the first raise and any other. A choice of sizes would tell its hand.
_SIZES = {0: (0.8, 0.9), 3: (0.5, 0.7), 4: (0.66, 0.7), 5: (0.75, 0.8)}
#: By board cards, the most pots for which a raise is all in.
_ALL_IN_WITHIN = {0: 3.0, 3: 1.3, 4: 1.3, 5: 1.5}
#: Nine rivals can call in 512 ways. Of each number of callers, so many sets stand for them all.
_FIELDS, _HURRIED_FIELDS = 10, 1


class Prospect(NamedTuple):
    action: Action
    #: Chips, against folding now.
    value: float
    #: The share of the pot at a showdown, and the chance that everyone folds first.
    equity: float
    folds: float = 0.0


class _Answer(NamedTuple):
    """One rival's chance of each answer, and this hand's chances if it is given."""

    folds: float
    calls: float
    raises: float
    if_called: Chances
    if_raised: Chances


def _fields(answers: dict[int, _Answer], most: int) -> Iterator[tuple[float, dict[int, Chances]]]:
    """Each likely set of callers when nobody raises, with its chance."""
    stays, by_size = _who_stays(len(answers))
    calls, folds = np.array([(each.calls, each.folds) for each in answers.values()]).T
    chances = np.prod(np.where(stays, calls, folds), axis=1)
    for alike in by_size:
        if len(alike) > most:
            chances[alike] = _thinned(chances[alike], most)
    for at in np.flatnonzero(chances > 1e-4):
        callers = compress(answers.items(), stays[at].tolist())
        yield float(chances[at]), {seat: answer.if_called for seat, answer in callers}


@cache
def _who_stays(rivals: int) -> tuple[Array, list[Array]]:
    """Every set of callers, and by their number the places of those sets."""
    stays = np.array(list(product((False, True), repeat=rivals)))
    return stays, [np.flatnonzero(stays.sum(axis=1) == size) for size in range(rivals + 1)]


def _thinned(chances: Array, most: int) -> Array:
    """The same chance in all, moved onto a few that are picked at even strides."""
    if np.count_nonzero(chances > 0) <= most:
        return chances
    edges = np.cumsum(chances)
    stride = edges[-1] / most
    picks = np.searchsorted(edges, (np.arange(most) + 0.5) * stride)
    return np.asarray(stride * np.bincount(picks, minlength=len(chances)))


class Valuer:
    def __init__(
        self, sight: Sight[View], *, exact: bool = False, reading: Reading | None = None
    ) -> None:
        view = sight.view
        assert view.seat is not None
        self.seat, self.legal = view.seat, sight.legal
        self._sets = _HURRIED_FIELDS if sight.hurried and not exact else _FIELDS
        self.own = holdings.holding(view.hand)
        self.reading = reading or Reading(sight.seen, view.board)
        self.betting = self.reading.betting
        self.spot = self.betting.spot(self.seat)
        self.odds = Odds(view.hand, view.board, exact=exact)
        self.rivals = [seat for seat in self.betting.live if seat != self.seat]

    def prospects(self, also: Action | None = None) -> list[Prospect]:
        """Folding if there is something to call, checking or calling, and raising."""
        passive = {"kind": "call" if self.spot.to_call else "check"}
        found = [self._prospect(passive, self.spot.to_match), *self.raises(also)]
        if self.spot.to_call or also == {"kind": "fold"}:
            found.append(Prospect({"kind": "fold"}, 0.0, found[0].equity))
        return found

    def raises(self, also: Action | None = None) -> list[Prospect]:
        amounts = set(self._amounts())
        if also and "amount" in also:
            amounts.add(also["amount"])
        return [self._prospect({"kind": "raise", "amount": to}, to) for to in sorted(amounts)]

    def showdown(self) -> tuple[float, float]:
        """The pot to expect after a call, and this hand's share, were there no more betting.

        Both count the players who have yet to call: their chips as well as their cards.
        """
        after = self.betting.after(self.seat, self.spot.to_match)
        answers = {seat: self._answer(after, seat) for seat in self.rivals}
        staying = {seat: each._replace(calls=1 - each.folds) for seat, each in answers.items()}
        fields = list(_fields(staying, self._sets))
        pots = [self._pots(after, callers) for _, callers in fields]
        share, pot, _ = np.average(pots, axis=0, weights=[chance for chance, _ in fields])
        return float(pot), float(share / pot)

    def _amounts(self) -> Iterator[int]:
        bounds = next((entry for entry in self.legal if entry["kind"] == "raise"), None)
        if bounds is None:
            return
        spot, reach = self.spot, self.betting.reach(self.seat)
        pot = spot.pot + spot.to_call
        size = _SIZES[spot.street][spot.raises > 0]
        amount = max(bounds["min"], rounded(spot.to_match + size * pot, spot.big_blind))
        near = reach - spot.to_match <= _ALL_IN_WITHIN[spot.street] * pot
        # With nearly half the stack in, there is no folding later.
        all_in = near or amount >= 0.45 * reach or norms.is_short_open(spot)
        yield bounds["max"] if all_in else amount

    def _prospect(self, action: Action, total: int) -> Prospect:
        after = self.betting.after(self.seat, total)
        answers = {seat: self._answer(after, seat) for seat in self.rivals}
        value = equity = shown = 0.0
        for chance, callers in _fields(answers, self._sets):
            value += chance * self._takings(after, callers)
            if callers:
                equity += chance * self.odds.against_all(list(callers.values())).equity
                shown += chance
        unraised = 1.0
        for seat, answer in answers.items():
            if answer.raises:
                value += unraised * answer.raises * self._if_raised(after, seat, answer.if_raised)
                unraised *= 1 - answer.raises
        cost = after.staked[self.seat] - self.betting.staked[self.seat]
        folds = prod(answer.folds for answer in answers.values())
        return Prospect(action, value - cost, equity / shown if shown else 0.5, folds)

    def _answer(self, after: Betting, seat: int) -> _Answer:
        weights = self.reading.ranges[seat] * self.odds.possible
        # A bet after a check is left to `_later`.
        if seat not in after.waiting or not after.to_match:
            chances = self.odds.against(weights)
            return _Answer(0.0, 1.0, 0.0, chances, chances)
        likely = self.reading.answers(seat, after.spot(seat))
        folds, calls, raises = (float(each @ weights / weights.sum()) for each in likely)
        if_called, if_raised = (self.odds.against(weights * each) for each in likely[1:])
        return _Answer(folds, calls, raises, if_called, if_raised)

    def _if_raised(self, after: Betting, seat: int, chances: Chances) -> float:
        spot = after.spot(seat)
        total = min(after.reach(seat), spot.to_match + round(0.8 * (spot.pot + spot.to_call)))
        called = after.after(seat, total)
        called.pay(self.seat, total - called.bets[self.seat])
        cost = called.staked[self.seat] - after.staked[self.seat]
        return max(0.0, self._takings(called, {seat: chances}) - cost)

    def _takings(self, betting: Betting, callers: dict[int, Chances]) -> float:
        """The chips that come back if these rivals match the bet and the rest fold."""
        takings, pot, behind = self._pots(betting, callers)
        return takings + self._later(betting, callers, pot, behind) if behind else takings

    def _pots(self, betting: Betting, callers: dict[int, Chances]) -> tuple[float, int, int]:
        """This hand's share of the pots that it is in, their sum, and the chips left to bet."""
        staked, stacks = list(betting.staked), list(betting.stacks)
        for seat in callers:
            owed = min(betting.to_match - betting.bets[seat], stacks[seat])
            staked[seat], stacks[seat] = staked[seat] + owed, stacks[seat] - owed
        own, floor, pots, takings = staked[self.seat], 0, 0, 0.0
        for level in sorted({min(own, staked[seat]) for seat in (*callers, self.seat)}):
            pot = (0 if pots else betting.dead) + sum(
                [min(chips, level) - floor for chips in staked if chips > floor]
            )
            claims = [chances for seat, chances in callers.items() if staked[seat] >= level]
            takings += pot * (self.odds.against_all(claims).equity if claims else 1)
            floor, pots = level, pots + pot
        behind = min(stacks[self.seat], max((stacks[seat] for seat in callers), default=0))
        return takings, pots, behind

    def _later(self, betting: Betting, callers: dict[int, Chances], pot: int, behind: int) -> float:
        """What the betting still to come adds to a hand's share of the pot, or takes from it."""
        chances = self.odds.against_all(list(callers.values()))
        last = [seat for seat in betting.live if seat in callers or seat == self.seat][-1]
        position = 1 if last == self.seat else -1
        if not betting.street:
            edge = chances.equity - 1 / (1 + len(callers))
            kept = -0.11 + 0.07 * position + 0.9 * edge + float(charts.PLAYABILITY[self.own])
            return pot * chances.equity * kept * min(1, (behind / pot / 4) ** 0.5)
        still_open = not betting.to_match and bool(betting.waiting)
        bets = min(behind, pot * (_STILL_TO_BET[betting.street] + 0.35 * still_open))
        gain = chances.mean(np.interp(chances.shares, _LATER_AT, _LATER_GAIN))
        return bets * (gain + 0.025 * position)
