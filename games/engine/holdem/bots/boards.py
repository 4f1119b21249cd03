"""What a board may become, and what that makes of each holding."""

from functools import lru_cache
from itertools import combinations

import numpy as np

from games.engine.arrays import Array, shuffles
from games.engine.cards import Card
from games.engine.holdem.bots import charts, holdings

#: A flop has too many run-outs to play them all in a turn, so each card comes this many times.
_TIMES_EACH = 6


def every_run_out(board: tuple[Card, ...]) -> Array:
    dealt = holdings.numbers(board)
    rest = [card for card in range(52) if card not in dealt]
    return holdings.scores(
        np.array([[*dealt, *more] for more in combinations(rest, 5 - len(board))])
    )


@lru_cache(maxsize=24)
def run_outs(board: tuple[Card, ...]) -> Array:
    """Scores by run-out and holding. A flop's are a sample, the same each time."""
    if len(board) > 3:
        return every_run_out(board)
    dealt = holdings.numbers(board)
    rest = np.setdiff1d(np.arange(52), dealt)
    rings = shuffles(rest, _TIMES_EACH // 2, np.random.default_rng(dealt))
    more = np.stack([rings, np.roll(rings, 1, axis=1)], axis=2).reshape(-1, 2)
    return holdings.scores(np.hstack([np.tile(dealt, (len(more), 1)), more]))


@lru_cache(maxsize=2048)
def order(board: tuple[Card, ...]) -> Array:
    """The holdings from worst to best, draws counted."""
    return np.argsort(_promise(run_outs(board)) if board else charts.promise()).astype(np.int16)


def _promise(scores: Array) -> Array:
    # A board makes few of all the scores, and the rest need no counting.
    made = np.bincount(scores.ravel()) > 0
    places = np.cumsum(made) - made[0]
    levels = int(places[-1]) + 1
    slots = places.take(scores) + levels * np.arange(len(scores))[:, None]
    counts = np.bincount(slots.ravel(), minlength=levels * len(scores)).reshape(-1, levels)
    counts[:, 0] = 0
    beaten = (2 * counts.cumsum(axis=1) - counts).take(slots).astype(np.float32)
    # Cubed, as a hand that is sometimes the best wins more than one that is always middling.
    return np.asarray(
        (beaten * beaten * beaten).sum(axis=0) / np.maximum(1, (scores > 0).sum(axis=0))
    )


def standing(weights: Array, board: tuple[Card, ...]) -> Array:
    """Where each holding stands in a range on this board, from 0 for its worst to 1."""
    ranked = order(board)
    ordered = weights[ranked]
    below = np.cumsum(ordered)
    places = np.empty(len(weights), np.float32)
    places[ranked] = (below - ordered / 2) / below[-1]
    return places


@lru_cache(maxsize=24)
def outright(board: tuple[Card, ...]) -> Array:
    """Where each holding stands among them all."""
    return standing(holdings.without(board), board)
