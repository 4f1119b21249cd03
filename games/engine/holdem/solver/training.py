"""Builds the blueprint, by solving many flops at each depth."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np

from games.engine.arrays import Array, shuffles, sigmoid
from games.engine.cards import DECK
from games.engine.holdem.bots import boards, holdings
from games.engine.holdem.following import Betting, Spot
from games.engine.holdem.solver import blueprint, buckets, rounds, tree
from games.engine.holdem.solver.cfr import Solver

#: By depth, the share of hands that both players have: the more was raised, the fewer.
_PLAYED = (0.3, 0.4, 0.7, 0.9)
_POT, _ITERATIONS = 1000, 80


def write_blueprint(path: Path, batches: Iterable[Array]) -> None:
    """From what `solve_flops` gave."""
    total = sum(batches, np.zeros((len(blueprint.DEPTHS) + 1, 169, 169)))
    np.savez_compressed(path, surpluses=(total[1:] / total[0]).astype(np.float16))


def solve_flops(seed: int) -> Array:
    """For the 17 flops of one deck: how often two starting hands met, and then the surpluses."""
    total = np.zeros((len(blueprint.DEPTHS) + 1, 169, 169))
    deck = shuffles(np.arange(52), 1, np.random.default_rng(seed))[0]
    for flop in deck[:51].reshape(-1, 3):
        board = tuple(DECK[card] for card in flop)
        starters = np.eye(169)[holdings.STARTER].T * holdings.without(board)
        total[0] += np.outer(starters.sum(axis=1), starters.sum(axis=1))
        for at, (depth, played) in enumerate(zip(blueprint.DEPTHS, _PLAYED, strict=True), 1):
            held = sigmoid((boards.outright(()) - 1 + played) / 0.08)
            grouping = buckets.group(board, np.stack([held, held]))
            solver = Solver(tree.grow(_first_turn(depth), 0)[0].root, grouping.stages)
            solver.run(_ITERATIONS, rounds.TREMBLE)
            surplus = solver.by_buckets() - grouping.stages[0].outcomes[1] / 2
            members = starters @ np.eye(len(surplus))[grouping.buckets]
            total[at] += members @ surplus @ members.T
    return total


def _first_turn(depth: float) -> Spot:
    betting = Betting(_POT // 10, [0, 1], [round(depth * _POT)] * 2, [0, 0], [_POT // 2] * 2)
    betting.deal(3)
    return betting.spot(0)
