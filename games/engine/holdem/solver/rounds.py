"""One round of betting, solved for every holding at once."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from games.engine.arrays import Array
from games.engine.cards import Card
from games.engine.holdem.bots import boards
from games.engine.holdem.bots.habits import Read
from games.engine.holdem.bots.ranges import answers
from games.engine.holdem.following import Spot
from games.engine.holdem.solver import buckets
from games.engine.holdem.solver.cfr import Advice, Solver
from games.engine.holdem.solver.shape import Path
from games.engine.holdem.solver.tree import CALL, FOLD, Fork, Move, Tree, grow

#: By board cards. Counted, and never timed, so that a seed reproduces.
ITERATIONS = {0: 60, 3: 50, 4: 50, 5: 120}
TREMBLE = 0.002
#: A move that is rarer than this is what remains of the early iterations.
_NOISE = 0.04


class Round(NamedTuple):
    """As it starts. It has neither player's cards, so a bet can say no more than it should."""

    spot: Spot
    #: Who acts first, and for whom it is solved.
    first: int
    player: int
    board: tuple[Card, ...]
    #: Packed, so that a round can be looked up.
    ranges: bytes
    #: Times the usual iterations.
    effort: int = 1


@dataclass(frozen=True, eq=False)
class Solved:
    tree: Tree
    buckets: Array
    advice: dict[Path, Advice]

    def likelihoods(self, path: Path) -> Array:
        """By move and holding. None is nothing, so that any move leaves a range."""
        return self.advice[path].chances[:, self.buckets]

    def chances(self, path: Path) -> Array:
        """By move and holding, to play by."""
        return played(self.advice[path])[:, self.buckets]

    def values(self, path: Path) -> Array:
        """By move and holding, in the tree's stakes."""
        return self.advice[path].values[:, self.buckets]


def played(advice: Advice) -> Array:
    chances = np.where(advice.chances < _NOISE, 0, advice.chances)
    return np.asarray(chances / chances.sum(axis=0))


def pack(ranges: Array) -> bytes:
    return ranges.astype(np.float32).tobytes()


def solve(
    start: Round, made: tuple[Move, ...], read: Callable[[Spot], Read]
) -> tuple[Solved, Path]:
    """With the path of the moves made. The rival is expected to keep, in part, to the `read`."""
    tree, path = grow(start.spot, start.first, made)
    own = [at for at in range(len(made) - 1) if tree.fork(path[:at]).player == start.player]
    # The turns already taken were played by a tree without the sizes that have come since.
    earlier = solve(start, made[: own[-1] + 1], read)[0] if own else None
    if earlier and earlier.tree == tree:
        return earlier, path
    reads = tuple((fork, read(fork.spot)) for fork in tree.forks if fork.player != start.player)
    return _solve(start, tree, reads, earlier, tuple(path[:at] for at in own)), path


# Each decision needs the hand's earlier rounds again. An entry takes about 50 KB.
@lru_cache(maxsize=512)
def _solve(
    start: Round,
    tree: Tree,
    reads: tuple[tuple[Fork, Read], ...],
    earlier: Solved | None,
    taken: tuple[Path, ...],
) -> Solved:
    ranges = np.frombuffer(start.ranges, np.float32).reshape(2, -1)
    grouping = buckets.group(start.board, ranges, tree.flops)
    habits = {path: earlier.advice[path].chances for path in taken if earlier}
    reached: dict[Path, Array] = {}
    for fork, read in reads:
        weights = reached.get(fork.path[:-1], ranges[fork.player]) + 1e-9
        chances = _by_habit(fork, read, weights, start.board)
        reached |= {(*fork.path, at): weights * (each + 0.01) for at, each in enumerate(chances)}
        grouped = np.array([np.bincount(grouping.buckets, weights * each) for each in chances])
        habits[fork.path] = read.trust * grouped / (grouped.sum(axis=0) + 1e-30)
    solver = Solver(tree.root, grouping.stages)
    solver.run(start.effort * ITERATIONS[len(start.board)], TREMBLE, habits)
    return Solved(tree, grouping.buckets, solver.advice())


def _beatable(board: tuple[Card, ...]) -> Array:
    if len(board) < 5:
        return np.ones(1)
    (scores,) = boards.run_outs(board)
    return np.asarray(scores < scores.max())


def _by_habit(fork: Fork, read: Read, weights: Array, board: tuple[Card, ...]) -> Array:
    """By move and holding, how a player of these habits goes on."""
    sizes = {at: move.size for at, move in enumerate(fork.moves) if move.kind == "raise"}
    chances = np.zeros((len(fork.moves), len(weights)))
    for at, size in sizes.items() or [(None, 1.0)]:
        likely = answers(weights, board, fork.spot, read[:2], size, read.bluffing)
        if at is not None:
            chances[at] = likely.raises / len(sizes)
    if FOLD in fork.moves:
        # Where the board plays for everyone, even the worst of a range cannot be beaten.
        chances[fork.moves.index(FOLD)] = likely.folds * _beatable(board)
    chances[fork.moves.index(CALL)] = (1 - chances.sum(axis=0)).clip(0)
    return chances
