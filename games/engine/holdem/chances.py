"""How face-up hands stand to do, from the public cards alone."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

import numpy as np

from games.engine.arrays import Array, shuffles
from games.engine.cards import Card
from games.engine.holdem.bots import holdings

#: Before the flop there are over a million boards, so a sample is cut from this many shuffles.
_SHUFFLES = 1000


def chances(holes: Sequence[Sequence[Card]], board: Sequence[Card]) -> list[float]:
    """Each hand's share of the wins, with ties shared. Exact from the flop on."""
    return list(_chances(tuple(map(tuple, holes)), tuple(board)))


# Each member's view asks again.
@lru_cache(maxsize=256)
def _chances(holes: tuple[tuple[Card, ...], ...], board: tuple[Card, ...]) -> tuple[float, ...]:
    return tuple(shares(showdowns(holes, board)).tolist())


def showdowns(holes: Sequence[Sequence[Card]], board: Sequence[Card]) -> Array:
    """Scores by what the board may become, and by hand. The same cards give the same sample."""
    dealt = holdings.numbers(board)
    rest = np.setdiff1d(
        np.arange(52), dealt + [n for hole in holes for n in holdings.numbers(hole)]
    )
    if dealt:
        boards = np.array([[*dealt, *more] for more in combinations(rest.tolist(), 5 - len(dealt))])
    else:
        decks = shuffles(rest, _SHUFFLES, np.random.default_rng(0))
        boards = decks[:, len(rest) % 5 :].reshape(-1, 5)
    return holdings.scores(boards, [holdings.holding(hole) for hole in holes])


def shares(scores: Array) -> Array:
    """Each hand's share of a pot, over these showdowns."""
    wins = scores == scores.max(axis=1, keepdims=True)
    return np.asarray((wins / wins.sum(axis=1, keepdims=True)).mean(axis=0))
