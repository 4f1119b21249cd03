"""One round of betting, solved for every holding at once."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from games.engine.arrays import Array
from games.engine.cards import Card
from games.engine.holdem.bots.habits import Habits, Read
from games.engine.holdem.bots.ranges import answers
from games.engine.holdem.solver import buckets
from games.engine.holdem.solver.cfr import Advice, Path, Solver
from games.engine.holdem.solver.tree import CALL, FOLD, Fork, Tree

#: By board cards. Counted, and never timed, so that a seed reproduces.
ITERATIONS = {0: 60, 3: 50, 4: 50, 5: 120}
TREMBLE = 0.002
#: A move that is rarer than this is what remains of the early iterations.
_NOISE = 0.04


class Solved(NamedTuple):
    buckets: Array
    advice: dict[Path, Advice]

    def likelihoods(self, path: Path) -> Array:
        """By move and holding. None is nothing, so that any move leaves a range."""
        return self.advice[path].chances[:, self.buckets]

    def chances(self, path: Path) -> Array:
        """By move and holding, to play by."""
        return np.asarray(played(self.advice[path])[:, self.buckets])

    def values(self, path: Path) -> Array:
        """By move and holding, in the tree's stakes."""
        return self.advice[path].values[:, self.buckets]


def played(advice: Advice) -> Array:
    chances = np.where(advice.chances < _NOISE, 0, advice.chances)
    return np.asarray(chances / chances.sum(axis=0))


def solve(
    tree: Tree, board: tuple[Card, ...], ranges: Array, rival: int, habits: Habits, effort: int = 1
) -> Solved:
    """It knows neither player's cards, so what is bet can say no more of them than it should."""
    reads = tuple((fork, habits.read(fork.spot)) for fork in tree.forks if fork.player == rival)
    return _solve(tree, board, ranges.astype(np.float32).tobytes(), reads, effort)


# Each decision needs the hand's earlier rounds again. An entry takes about 50 KB.
@lru_cache(maxsize=512)
def _solve(
    tree: Tree,
    board: tuple[Card, ...],
    packed: bytes,
    reads: tuple[tuple[Fork, Read], ...],
    effort: int,
) -> Solved:
    ranges = np.frombuffer(packed, np.float32).reshape(2, -1)
    grouping = buckets.group(board, ranges, tree.flops)
    habits, reached = {}, {}
    for fork, read in reads:
        weights = reached.get(fork.path[:-1], ranges[fork.player]) + 1e-9
        chances = _by_habit(fork, read, weights, board)
        reached |= {(*fork.path, at): weights * (each + 0.01) for at, each in enumerate(chances)}
        grouped = np.array([np.bincount(grouping.buckets, weights * each) for each in chances])
        habits[fork.path] = read.trust * grouped / (grouped.sum(axis=0) + 1e-30)
    solver = Solver(tree.root, grouping.stages)
    solver.run(effort * ITERATIONS[len(board)], TREMBLE, habits)
    return Solved(grouping.buckets, solver.advice())


def _by_habit(fork: Fork, read: Read, weights: Array, board: tuple[Card, ...]) -> Array:
    """By move and holding, how a player of these habits goes on."""
    sizes = [move.size for move in fork.moves if move.kind == "raise"]
    likely = [
        answers(weights, board, fork.spot, read[:2], size, read.bluffing) for size in sizes or [1]
    ]
    raises = iter(each.raises / len(sizes) for each in likely)
    chances = np.zeros((len(fork.moves), len(weights)))
    for at, move in enumerate(fork.moves):
        if move.kind == "raise":
            chances[at] = next(raises)
        elif move == FOLD:
            chances[at] = likely[0].folds
    chances[fork.moves.index(CALL)] = (1 - chances.sum(axis=0)).clip(0)
    return chances
