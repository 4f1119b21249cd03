"""Counterfactual regret minimisation (CFR+) for two players, on whole ranges at once.

Every array has a row for each move and a column for each bucket, so that an iteration is a few
dozen calls of NumPy.
"""

from collections.abc import Mapping, Sequence
from itertools import chain, groupby
from typing import NamedTuple

import numpy as np

from games.engine.arrays import Array
from games.engine.holdem.solver.layout import Layout
from games.engine.holdem.solver.shape import Node, Path, Stage


class _Play:
    """One player in one stage."""

    def __init__(self, layout: Layout, at: int, player: int, stage: Stage) -> None:
        rows, rivals = layout.rows[at][player], len(layout.rows[at][1 - player])
        self.arrival = stage.arrivals[player].astype(np.float32)
        outcomes = stage.outcomes if player else stage.outcomes.transpose(0, 2, 1)
        self.outcomes = np.ascontiguousarray(outcomes, np.float32)
        pay = np.zeros((len(outcomes), len(rows), rivals), np.float32)
        for own, rival, kind, stake in layout.pay[at][player]:
            pay[kind, own.at, rival.at] += stake
        #: For each kind of outcome: the rival's moves that can end in it, and what is staked.
        self.endings = [
            (outcome, ending, stakes[:, ending].copy())
            for outcome, stakes in zip(self.outcomes, pay, strict=True)
            if len(ending := np.flatnonzero(stakes.any(axis=0)))
        ]
        choices = np.array([id(row.choice) for row in rows])
        self.together = (choices[:, None] == choices).astype(np.float32)
        #: By depth: the rows, their parents, and the same as a matrix that adds to each parent.
        self.depths: list[tuple[slice, Array, Array]] = []
        for depth, alike in groupby(rows, key=lambda row: row.depth):
            deep = list(alike)
            parents = np.array([row.parent.at for row in deep if row.parent])
            above = deep[0].at if depth else len(layout.rows[at - 1][player]) if at else 1
            adding = (np.arange(above)[:, None] == parents).astype(np.float32)
            self.depths.append((slice(deep[0].at, deep[-1].at + 1), parents, adding))
        shape = len(rows), self.arrival.shape[1]
        self.regrets, self.reach, self.total = (np.zeros(shape, np.float32) for _ in range(3))
        #: What they choose, and what they play once they have trembled and kept to their habits.
        self.chosen = self.strategy = self.in_proportion(self.regrets)
        self.bind(0.0)

    def bind(self, tremble: float) -> None:
        """Their choice decides a `free` share of their play, and the rest is `fixed`."""
        self.free = 1 - tremble * self.together.sum(axis=1, keepdims=True)
        self.fixed = np.full_like(self.regrets, tremble)

    def in_proportion(self, weights: Array) -> Array:
        weights = weights + 1e-14
        weights /= self.together.dot(weights)
        return weights

    def spread(self, before: Array) -> Array:
        """How often each bucket makes each move."""
        (ways_in, parents, _), *moves = self.depths
        np.dot(before.take(parents, 0), self.arrival, out=self.reach[ways_in])
        for rows, parents, _ in moves:
            np.multiply(self.strategy[rows], self.reach.take(parents, 0), out=self.reach[rows])
        return self.reach

    def gather(self, rival: "_Play", later: Array | None, best: bool) -> tuple[Array, Array]:
        """What each move wins, weighted by the rival's reach. Also that for the stage before."""
        values = np.zeros_like(self.reach) if later is None else later
        for outcome, ending, stakes in self.endings:
            met = rival.reach.take(ending, 0).reshape(-1, len(outcome)).dot(outcome)
            values += stakes.dot(met.reshape(len(ending), -1))
        (ways_in, _, leaving), *moves = self.depths
        for rows, _, adding in reversed(moves):
            chosen = self._best(rows, values[rows]) if best else self.strategy[rows]
            values[: rows.start] += adding.dot(chosen * values[rows])
        return values, leaving.dot(values[ways_in].dot(self.arrival.T))

    def _best(self, rows: slice, values: Array) -> Array:
        together = self.together[rows, rows]
        tops = np.array([values[others > 0].max(axis=0) for others in together])
        best = (values == tops).astype(np.float32)
        return np.asarray(best / (together @ best))

    def learn(self, values: Array, count: int) -> None:
        values -= self.together.dot(self.chosen * values)
        self.regrets += values
        np.maximum(self.regrets, 0, out=self.regrets)
        # Discounted, as by Brown and Sandholm (2019), which here saves a fifth of the iterations.
        self.regrets *= 1 - 1 / (count**1.5 + 1)
        self.chosen = self.in_proportion(self.regrets)
        self.strategy = self.chosen * self.free + self.fixed


class Advice(NamedTuple):
    """For one choice, by branch and bucket."""

    chances: Array
    values: Array


class Solver:
    def __init__(self, root: Node, stages: Sequence[Stage]) -> None:
        self._layout = Layout(root, len(stages))
        #: By player, and then by stage. No hand reaches the later ones if all are all in.
        self._plays = [
            [
                _Play(self._layout, at, player, stage)
                for at, stage in enumerate(stages)
                if self._layout.rows[at][player]
            ]
            for player in (0, 1)
        ]

    def run(
        self, iterations: int, tremble: float = 0.0, habits: Mapping[Path, Array] | None = None
    ) -> None:
        """Each expects the other to make any move by `tremble`, and so has an answer to all.

        `habits` fix a part of some choices, by branch and bucket. The player makes the best of
        what is left, so their rival gains from a habit without counting on it alone.
        """
        for play in chain(*self._plays):
            play.bind(tremble)
        for path, chances in (habits or {}).items():
            player, rows, _ = self._layout.choices[path]
            play, left = self._plays[player][0], 1 - chances.sum(axis=0).mean()
            play.free[rows] *= left
            play.fixed[rows] = left * tremble + chances
        self._spread(1)
        for count in range(1, iterations + 1):
            for player, plays in enumerate(self._plays):
                for play, values in zip(plays, self._gather(player), strict=True):
                    play.learn(values, count)
                self._spread(player)
                for play in plays:
                    # Late iterations count for far more, which forgets the wild early ones.
                    play.total += (count / iterations) ** 3 * play.reach
        for player, plays in enumerate(self._plays):
            for play in plays:
                play.strategy = play.in_proportion(play.total)
            self._spread(player)

    def advice(self) -> dict[Path, Advice]:
        """For every choice of the first stage."""
        values, found = [self._gather(player)[0] for player in (0, 1)], {}
        for path, (player, rows, last) in self._layout.choices.items():
            own, rival = self._plays[player][0], self._plays[1 - player][0]
            met = rival.reach[last] @ own.outcomes[0]
            found[path] = Advice(own.strategy[rows], values[player][rows] / (met + 1e-30))
        return found

    def adopt(self, chances: dict[Path, Array]) -> None:
        """Play the first stage so, to have that play measured."""
        for path, (player, rows, _) in self._layout.choices.items():
            self._plays[player][0].strategy[rows] = chances[path]
        for player in (0, 1):
            self._spread(player)

    def winnings(self, player: int, *, best: bool = False) -> float:
        """With the strategy that they have, or with the best answer to the rival's."""
        own, rival = self._plays[player][0], self._plays[1 - player][0]
        met = rival.reach[0] @ own.outcomes[0] @ own.reach[0]
        return float(self._gather(player, best=best)[0][0] @ own.reach[0] / met)

    def exploitability(self) -> float:
        """What the best answer to each player gains, on average."""
        return (self.winnings(0, best=True) + self.winnings(1, best=True)) / 2

    def by_buckets(self) -> Array:
        """What each of the first player's buckets wins from each of the second's."""
        rival = self._plays[1][0]
        whole, columns = rival.arrival, []
        for alone in np.eye(whole.shape[1], dtype=np.float32):
            rival.arrival = alone[None]
            self._spread(1)
            columns.append(self._gather(0)[0][0])
        rival.arrival = whole
        self._spread(1)
        return np.stack(columns, axis=1)

    def _spread(self, player: int) -> None:
        reach = np.ones((1, 1), np.float32)
        for play in self._plays[player]:
            reach = play.spread(reach)

    def _gather(self, player: int, *, best: bool = False) -> list[Array]:
        found, later = [], None
        for play, rival in zip(*(self._plays[p][::-1] for p in (player, 1 - player)), strict=True):
            values, later = play.gather(rival, later, best)
            found.append(values)
        return found[::-1]
