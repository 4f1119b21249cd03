"""Ranks many five-card hands at once, by tables made from the one ranking that the rules use."""

from functools import cache
from itertools import combinations_with_replacement

import numpy as np

from games.engine.arrays import Array, shuffles
from games.engine.cards import RANKS, SUITS
from games.engine.poker.ranking import Strength, strength

#: A wild card counts as a fourteenth rank, and as every suit.
_WILD, _ANY_SUIT = 13, 0b1111
_PLACES = 14 ** np.arange(5)
#: How far a rank in each place moves a hand in the table of scores. A flush moves it by one.
_STRIDES = 2 * _PLACES[:, None]


class Ladder:
    """Hands are rows of card numbers. A higher score is a better hand."""

    def __init__(self, wild: str | None) -> None:
        cards = np.arange(52)
        is_wild = cards // 4 == (RANKS.index(wild) if wild else -1)
        self._ranks = np.where(is_wild, _WILD, cards // 4)
        self._suits = np.where(is_wild, _ANY_SUIT, 1 << cards % 4).astype(np.uint8)
        self._scores, self.strengths = _tables()
        dealt = np.sort(self.scores(shuffles(cards, 8000, np.random.default_rng(0))[:, :5]))
        #: By score, the share of dealt hands that it beats.
        self.beats = np.searchsorted(dealt, np.arange(len(self.strengths))) / len(dealt)

    def scores(self, hands: Array) -> Array:
        # Here and below the hands run along the last axis, where NumPy is several times as quick.
        cards = hands.T.reshape(5, -1)
        keys = (self._ranks.take(cards) * _STRIDES).sum(axis=0)
        flush = np.bitwise_and.reduce(self._suits.take(cards)) > 0
        return np.asarray(self._scores.take(keys + flush).reshape(hands.T.shape[1:]).T)

    def swaps(self, hands: Array, boards: Array) -> Array:
        """The score after each swap: five times the place given plus the place taken, then all."""
        own = self._ranks.take(hands.T) * _STRIDES
        keys = (own.sum(axis=0) - own)[:, None] + self._ranks.take(boards.T) * _STRIDES[:, None]
        twice = np.concatenate(2 * [self._suits.take(hands.T)])
        shared = twice[1:6] & twice[2:7] & twice[3:8] & twice[4:9]
        keys += (shared[:, None] & self._suits.take(boards.T)) > 0
        singles = self._scores.take(keys).reshape(25, -1)
        return np.concatenate([singles, self.scores(boards)[None]]).T


ladder_for = cache(Ladder)


@cache
def _tables() -> tuple[Array, list[Strength]]:
    """Scores by ranks in any order and by flush or not, and the strength that each stands for."""
    found = {}
    for ranks in combinations_with_replacement(range(14), 5):
        naturals = [rank for rank in ranks if rank != _WILD]
        if ranks[0] != ranks[4]:
            wild = next(name for rank, name in enumerate(RANKS) if rank not in naturals)
            names = [wild if rank == _WILD else RANKS[rank] for rank in ranks]
            key = 2 * sum(rank * 14**place for place, rank in enumerate(ranks))
            mixed = strength([name + SUITS[at % 4] for at, name in enumerate(names)], wild)
            suited = len(set(naturals)) == len(naturals)
            found[key] = mixed
            found[key + 1] = strength([name + "s" for name in names], wild) if suited else mixed
    strengths = sorted(set(found.values()))
    score = {each: at for at, each in enumerate(strengths)}
    in_order = np.zeros((14**5, 2), np.int16)
    in_order.flat[list(found)] = [score[each] for each in found.values()]
    orders = np.sort(np.indices((14,) * 5, np.int8).reshape(5, -1).T, axis=1)
    return in_order[orders @ _PLACES].ravel(), strengths
