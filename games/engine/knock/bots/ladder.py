"""Ranks many five-card hands at once, by tables made from the one ranking that the rules use.

A score is looked up in a row for four of the cards and a column for the fifth. So the 25 swaps
need only five rows, and the part of the table in use fits the processor's cache.
"""

from collections.abc import Iterable
from functools import cache
from itertools import combinations_with_replacement

import numpy as np

from games.engine.arrays import Array, shuffles
from games.engine.cards import RANKS, SUITS
from games.engine.poker.ranking import Strength, strength

#: A wild card counts as a fourteenth rank, a 53rd card, and no suit.
_WILD, _WILD_CARD = 13, 52
_RANK_SETS = list(combinations_with_replacement(range(14), 4))
_COLUMNS = 53

#: Among a hand's five places and a board's: the hand without each card, and the board's first four.
_FOURS = np.zeros((6, 10), np.float32)
_FOURS[:5, :5], _FOURS[5, 5:9] = 1 - np.eye(5), 1
#: Weights that read each four's ranks as a number in base 14. Floats multiply quickest.
_DIGITS = _FOURS * 14 ** (4 - _FOURS.cumsum(axis=1))

#: A sum of four of these tells how many there are of each suit.
_SUIT_KEYS = 5 ** np.arange(4)
#: By that sum, where the rows begin for cards that may make a flush. The rest begin at 0.
_SUIT_STARTS = np.zeros(4 * _SUIT_KEYS[-1] + 1, int)
_SUIT_STARTS[np.outer(range(1, 5), _SUIT_KEYS)] = np.arange(1, 5) * len(_RANK_SETS) * _COLUMNS


class Ladder:
    """Hands are rows of card numbers. A higher score is a better hand."""

    def __init__(self, wild: str | None) -> None:
        cards = np.arange(52)
        is_wild = cards // 4 == (RANKS.index(wild) if wild else -1)
        self._ranks = np.where(is_wild, _WILD, cards // 4).astype(np.float32)
        self._suits = np.where(is_wild, 0, _SUIT_KEYS[cards % 4]).astype(np.float32)
        self._columns = np.where(is_wild, _WILD_CARD, cards)
        self._scores, self._row_starts, self.strengths = _tables()
        dealt = np.sort(self.scores(shuffles(cards, 8000, np.random.default_rng(0))[:, :5]))
        #: By score, the share of dealt hands that it beats.
        self.beats = np.searchsorted(dealt, np.arange(len(self.strengths))) / len(dealt)

    def scores(self, hands: Array) -> Array:
        # Here and below the hands run along the last axis, where NumPy is several times as quick.
        cards = hands.T.reshape(5, -1)
        rows = self._rows(cards[:4], _DIGITS[4, :4], _FOURS[4, :4])
        found: Array = self._scores[rows + self._columns[cards[4]]]
        return found.reshape(hands.T.shape[1:]).T

    def swaps(self, hands: Array, boards: Array) -> Array:
        """The score after each swap: five times the place given plus the place taken, then all."""
        return self.swaps_among(np.concatenate([hands.T, boards.T])).T

    def swaps_among(self, cards: Array) -> Array:
        """As `swaps`, in a column for each hand, which has its board's five cards below it."""
        rows, columns = self._rows(cards, _DIGITS, _FOURS), self._columns[cards[5:]]
        # The sixth four makes a hand only with the board's last card.
        places = (rows[:, None] + columns).reshape(30, -1)
        places[25] = places[29]
        found: Array = self._scores[places[:26]]
        return found

    def _rows(self, cards: Array, digits: Array, fours: Array) -> Array:
        ranks, suits = digits @ self._ranks[cards], fours @ self._suits[cards]
        starts: Array = self._row_starts[ranks.astype(int)] + _SUIT_STARTS[suits.astype(int)]
        return starts


ladder_for = cache(Ladder)


@cache
def _tables() -> tuple[Array, Array, list[Strength]]:
    """The scores, each row's start by its ranks in any order, and each score's strength."""
    fives: Iterable[tuple[int, ...]] = combinations_with_replacement(range(14), 5)
    found = {ranks: _strengths(ranks) for ranks in fives if ranks[0] != ranks[4]}
    strengths = sorted({each for both in found.values() for each in both})
    score = {each: at for at, each in enumerate(strengths)}
    by_ranks = {ranks: (score[mixed], score[suited]) for ranks, (mixed, suited) in found.items()}
    made = (tuple(sorted((*four, rank))) for four in _RANK_SETS for rank in range(14))
    by_fifth = np.array([by_ranks.get(ranks, (0, 0)) for ranks in made], np.int16)
    cards = np.arange(_COLUMNS)
    mixed, suited = by_fifth.reshape(-1, 14, 2)[:, cards // 4].transpose(2, 0, 1)
    flushes = [
        np.where((cards % 4 == suit) | (cards == _WILD_CARD), suited, mixed) for suit in range(4)
    ]
    places = 14 ** np.arange(3, -1, -1)
    orders = np.sort(np.indices((14,) * 4).reshape(4, -1).T, axis=1)
    row_starts = _COLUMNS * np.searchsorted(np.array(_RANK_SETS) @ places, orders @ places)
    return np.ravel([mixed, *flushes]), row_starts, strengths


def _strengths(ranks: tuple[int, ...]) -> tuple[Strength, Strength]:
    """In mixed suits, and in one suit if they can be."""
    naturals = [rank for rank in ranks if rank != _WILD]
    wild = next(name for rank, name in enumerate(RANKS) if rank not in naturals)
    names = [wild if rank == _WILD else RANKS[rank] for rank in ranks]
    mixed = strength([name + SUITS[at % 4] for at, name in enumerate(names)], wild)
    suited = len(set(naturals)) == len(naturals)
    return mixed, strength([name + "s" for name in names], wild) if suited else mixed
