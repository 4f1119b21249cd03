"""One holding's chances at a showdown, against ranges."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from games.engine.arrays import Array
from games.engine.cards import Card
from games.engine.holdem.bots import boards, charts, holdings


class Chances(NamedTuple):
    """By run-out: the share of the pot, and how likely that run-out is."""

    shares: Array
    weights: Array

    @property
    def equity(self) -> float:
        return self.mean(self.shares) if len(self.shares) > 1 else float(self.shares[0])

    def mean(self, values: Array) -> float:
        return float(values @ self.weights / self.weights.sum())


class Odds:
    def __init__(self, hole: list[Card], board: list[Card], *, exact: bool = False) -> None:
        own, self.before_flop = holdings.holding(hole), not board
        self.possible = holdings.without(hole + board)
        if self.before_flop:
            self._wins = charts.equities()[holdings.STARTER[own], holdings.STARTER][None]
            self._open = np.ones_like(self._wins)
            return
        scores = (boards.every_run_out if exact else boards.run_outs)(tuple(board))
        scores = scores[scores[:, own] > 0]
        self._open = (scores > 0).astype(np.float32)
        self._wins = self._open * (np.sign(scores[:, [own]] - scores) + 1) / 2

    def against(self, weights: Array) -> Chances:
        # Never quite nothing, so that a player who does the unthinkable still holds something.
        weights = (weights + 1e-12).astype(np.float32) * self.possible
        weights /= weights.sum()
        likely = (self._open @ weights).astype(float) + 1e-30
        return Chances(self._wins @ weights / likely, likely)

    def against_all(self, each: Sequence[Chances]) -> Chances:
        if len(each) == 1:
            return each[0]
        if self.before_flop:
            # With no run-outs to tie the rivals together, it is the odds against that add up.
            against = sum(1 / chances.equity - 1 for chances in each)
            return Chances(np.array([1 / (1 + against)]), each[0].weights)
        shares, weights = (np.array(part) for part in zip(*each, strict=True))
        return Chances(shares.prod(axis=0), weights.prod(axis=0))
