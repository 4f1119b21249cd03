"""An opponent that plays on its notes: they give the rival's range, and its answer to each move."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from games.engine.arena.holdem.notes import BANDS, SIZES, Notes, answer_of
from games.engine.arrays import Array
from games.engine.game import Action, Sight
from games.engine.holdem.bots import boards
from games.engine.holdem.bots.odds import Odds
from games.engine.holdem.following import Betting, Spot, follow
from games.engine.holdem.view import View
from games.engine.step import split_at

#: In pots, by the raises so far in the round: the sizes that it tries, besides all in.
_TRIES = {0: (0.33, 0.7, 1.0, 1.5), 1: (0.7, 1.0, 1.5), 2: (0.7,)}
#: In pots. Larger all-ins would stake too much on too few sightings.
_LARGEST = 6
#: An answer that is rarer than this is not worth looking into.
_RARE = 0.004
#: By board cards: in pots, how much more tends to be bet.
_TO_COME = {3: 1.5, 4: 0.8}
#: By a hand's chance of being best at the end, the share of those bets that it comes out ahead.
#: Knowing the rival, it loses little with the worst and is paid with the best.
_FINAL_CHANCE, _LATER_GAIN = (0, 0.3, 0.55, 0.8, 1), (0.0, -0.04, -0.06, 0.08, 0.5)


@dataclass(frozen=True)
class NoteTaker:
    notes: Notes

    def __call__(self, sight: Sight[View]) -> Action:
        search = _Search(self.notes, sight)
        betting, bounds = search.betting, sight.legal[-1]
        totals = [betting.to_match]
        if "min" in bounds:
            totals += [max(bounds["min"], total) for total in search.raises(betting)]
        values = {total: search.value_of(betting, total, search.range) for total in totals}
        best = max(values, key=values.__getitem__)
        if sight.view.to_call and values[best] < search.if_folded(betting):
            return {"kind": "fold"}
        if best > betting.to_match:
            return {"kind": "raise", "amount": best}
        return {"kind": "call" if sight.view.to_call else "check"}


class _Search:
    """Every likely way to the end of this betting round. A value is the hand's gain in chips."""

    def __init__(self, notes: Notes, sight: Sight[View]) -> None:
        view = sight.view
        assert view.seat is not None
        self.notes, self.seat, self.rival = notes, view.seat, 1 - view.seat
        self.in_position = view.seat == view.button
        ((self.betting, deeds),) = follow(split_at("hand", sight.seen)[-1])
        self.odds = Odds(view.hand, view.board)
        self._bands = {
            street: BANDS.searchsorted(boards.outright(tuple(view.board[:street])))
            for street in {len(view.board), *(deed.spot.street for deed in deeds)}
        }
        self.range = self.odds.possible.astype(float)
        for deed in deeds:
            if deed.seat == self.rival:
                self.range *= self._answers(deed.spot)[answer_of(deed)] + 1e-9
        self.range /= self.range.sum()

    def raises(self, betting: Betting) -> Iterator[int]:
        spot, reach = betting.spot(self.seat), betting.reach(self.seat)
        if not spot.may_raise:
            return
        for size in _TRIES.get(spot.raises, ()):
            if (total := _raised(spot, size)) < 0.6 * reach:
                yield total
        if reach <= _raised(spot, _LARGEST):
            yield reach

    def if_folded(self, betting: Betting) -> float:
        return -betting.staked[self.seat]

    def value_of(self, betting: Betting, total: int, weights: Array) -> float:
        """Of bringing its bet to `total`, against a range whose weights add up to 1."""
        after = betting.after(self.seat, total)
        if self.rival not in after.waiting:
            return self._at_the_close(after, weights)
        spot, reach = after.spot(self.rival), after.reach(self.rival)
        folds, *stays = self._answers(spot) * weights
        totals = [after.to_match, *(min(reach, _raised(spot, size)) for size in SIZES), reach]
        ranges: dict[int, Array] = {}
        for answer, holdings in zip(totals, stays, strict=True):
            ranges[answer] = ranges.get(answer, 0) + holdings
        chances, values = [folds.sum()], [float(after.dead + after.staked[self.rival])]
        for answer, holdings in ranges.items():
            if (chance := holdings.sum()) > _RARE:
                chances.append(chance)
                values.append(self._best(after.after(self.rival, answer), holdings / chance))
        return float(np.average(values, weights=chances))

    def _best(self, betting: Betting, weights: Array) -> float:
        if self.seat not in betting.waiting:
            return self._at_the_close(betting, weights)
        totals = [betting.to_match, *self.raises(betting)]
        values = [self.value_of(betting, total, weights) for total in totals]
        return max(self.if_folded(betting), *values)

    def _at_the_close(self, betting: Betting, weights: Array) -> float:
        staked, behind = min(betting.staked), min(betting.stacks)
        pot, chances = betting.dead + 2 * staked, self.odds.against(weights)
        value, edge = pot * chances.equity - staked, 1 if self.in_position else -1
        if not behind or betting.street == 5:
            return value
        if not betting.street:
            # The better hand and the later seat each win more than their share of the pot.
            more = 0.5 * (chances.equity - 0.5) + 0.04 * edge
            return value + more * min(pot, behind / 3)
        gain = chances.mean(np.interp(chances.shares, _FINAL_CHANCE, _LATER_GAIN))
        return value + (gain + 0.025 * edge) * min(behind, pot * _TO_COME[betting.street])

    def _answers(self, spot: Spot) -> Array:
        """By answer and holding."""
        by_band = self.notes.answers(spot, in_position=not self.in_position)
        return by_band[:, self._bands[spot.street]]


def _raised(spot: Spot, size: float) -> int:
    return spot.to_match + max(spot.big_blind, round(size * (spot.pot + spot.to_call)))
