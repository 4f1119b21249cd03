"""Builds the blueprint, by solving many flops at each depth and for each two ranges."""

from collections.abc import Iterable
from itertools import product
from pathlib import Path

import numpy as np

from games.engine.arrays import Array, shuffles, sigmoid
from games.engine.cards import DECK, Card
from games.engine.holdem.bots import boards, holdings
from games.engine.holdem.following import Betting, Spot
from games.engine.holdem.solver import buckets, rounds, tree
from games.engine.holdem.solver.blueprint import DEPTHS, WIDTHS
from games.engine.holdem.solver.cfr import Solver

_POT = 1000


def write_blueprint(path: Path, flops: Iterable[tuple[Array, Array]]) -> None:
    """From what `solve_flop` gave."""
    met, won = np.zeros(()), np.zeros(())
    for meetings, surpluses in flops:
        met, won = met + meetings, won + surpluses
    np.savez_compressed(path, surpluses=(won / np.maximum(met, 1)).astype(np.float16))


def sample_flops(decks: int) -> list[tuple[Card, ...]]:
    """Seventeen from each deck, so that every card comes about equally often."""
    dealt = shuffles(np.arange(52), decks, np.random.default_rng(0))[:, :51]
    return [tuple(DECK[card] for card in flop) for flop in dealt.reshape(-1, 3)]


def solve_flop(board: tuple[Card, ...]) -> tuple[Array, Array]:
    """For each two starting hands, the ways that they meet, and the surpluses over all those."""
    starters = np.eye(169)[holdings.STARTER].T * holdings.without(board)
    won = np.zeros((len(DEPTHS), len(WIDTHS), len(WIDTHS), 169, 169), np.float32)
    for (row, first), (column, second) in product(enumerate(WIDTHS), repeat=2):
        grouping = buckets.group(board, np.stack([_best(first), _best(second)]))
        all_in = grouping.stages[0].outcomes[1] / 2
        members = starters @ np.eye(len(all_in))[grouping.buckets]
        for at, depth in enumerate(DEPTHS):
            solver = Solver(tree.grow(_first_turn(depth), 0)[0].root, grouping.stages)
            solver.run(rounds.ITERATIONS[3], rounds.TREMBLE)
            won[at, row, column] = members @ (solver.by_buckets() - all_in) @ members.T
    return np.outer(starters.sum(axis=1), starters.sum(axis=1)), won


def _best(share: float) -> Array:
    """With a long tail, as any range has its bluffs."""
    return (
        sigmoid((boards.outright(()) - 1 + 0.8 * share) / (0.3 * share * (1 - share))) + share / 10
    )


def _first_turn(depth: float) -> Spot:
    betting = Betting(_POT // 10, [0, 1], [round(depth * _POT)] * 2, [0, 0], [_POT // 2] * 2)
    betting.deal(3)
    return betting.spot(0)
