"""The 1,326 pairs of hole cards, and how they all rank on many boards at once.

A range is an array with a weight for each holding.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement

import numpy as np

from games.engine.arrays import Array
from games.engine.cards import NUMBER, RANKS, SUITS, Card
from games.engine.poker.ranking import strength

HOLDINGS = np.array(list(combinations(range(52), 2)))
#: By card, the holdings that have it.
HOLDS = (np.arange(52)[:, None, None] == HOLDINGS).any(axis=2)

LOW, HIGH = HOLDINGS.T // 4
SUITED = HOLDINGS[:, 0] % 4 == HOLDINGS[:, 1] % 4
#: Which of the 169 starting hands, such as king-nine suited, each holding is.
STARTER = np.where(SUITED, 13 * HIGH + LOW, 13 * LOW + HIGH)

# No rank comes five times, so a sum of these tells which ranks a hand has.
_RANK_KEY = 5 ** (np.arange(52) // 4)
_SUIT_BITS = np.array(
    [[(card % 4 == suit) << card // 4 for card in range(52)] for suit in range(4)]
)
_HOLDING_KEYS = _RANK_KEY[HOLDINGS].sum(axis=1)
_HOLDING_BITS = _SUIT_BITS[:, HOLDINGS].sum(axis=2)


def numbers(cards: Iterable[Card]) -> list[int]:
    return [NUMBER[card] for card in cards]


def holding(hole: Sequence[Card]) -> int:
    first, second = numbers(hole)
    return int(np.argmax(HOLDS[first] & HOLDS[second]))


def without(cards: Iterable[Card]) -> Array:
    """The range of every holding that has none of these cards."""
    return np.asarray(~HOLDS[numbers(cards)].any(axis=0), dtype=np.float32)


@cache
def starter_deals() -> Array:
    """How many ways there are to deal each two starting hands."""
    alike = np.eye(169)[STARTER]
    return np.asarray(alike.T @ ~(HOLDS.T @ HOLDS) @ alike)


def scores(boards: Array, which: list[int] | slice = slice(None)) -> Array:
    """By five-card board and holding: higher wins, and 0 is a holding that shares a card."""
    keys, by_ranks, by_flush = _tables()
    # Many holdings and boards share their ranks, so each set is looked up once, and in order.
    own_keys, by_holding = np.unique(_HOLDING_KEYS[which], return_inverse=True)
    board_keys, by_board = np.unique(_RANK_KEY[boards.T].sum(axis=0), return_inverse=True)
    plain = by_ranks.take(np.searchsorted(keys, own_keys[:, None] + board_keys), mode="clip")
    found: Array = plain.T[by_board][:, by_holding]
    for suit_bits, holding_bits in zip(_SUIT_BITS, _HOLDING_BITS[:, which], strict=True):
        board_bits = suit_bits[boards.T].sum(axis=0)
        rows = np.bitwise_count(board_bits) >= 3
        found[rows] = np.maximum(found[rows], by_flush[board_bits[rows, None] | holding_bits])
    found[HOLDS[:, which][boards.T].any(axis=0)] = 0
    return found


@cache
def _tables() -> tuple[Array, Array, Array]:
    """Every seven ranks and every flush, put in order by the one ranking that the rules use."""
    plain = {
        sum(5**rank for rank in ranks): strength(
            [RANKS[rank] + SUITS[at % 4] for at, rank in enumerate(ranks)]
        )
        for ranks in combinations_with_replacement(range(13), 5)
        if ranks[0] != ranks[4]
    }
    flushes = {
        sum(2**rank for rank in ranks): strength([RANKS[rank] + "s" for rank in ranks])
        for ranks in combinations(range(13), 5)
    }
    score = {each: at for at, each in enumerate(sorted({*plain.values(), *flushes.values()}), 1)}
    *_, (keys, by_ranks) = _grown({key: score[each] for key, each in plain.items()}, base=5)
    by_flush = np.zeros(1 << 13, np.int16)
    for bits, best in _grown({key: score[each] for key, each in flushes.items()}, base=2):
        by_flush[bits] = best
    # Many hands are never the best five of seven, and it is quicker to count scores with no gaps.
    used = np.union1d(by_ranks, by_flush)
    by_ranks, by_flush = (used.searchsorted(each).astype(np.int16) for each in (by_ranks, by_flush))
    return keys, by_ranks, by_flush


def _grown(fives: dict[int, int], base: int) -> Iterator[tuple[Array, Array]]:
    """The keys of five, six and seven cards, with the score of each one's best five.

    A key counts each rank in a digit of this base.
    """
    keys, best = np.array(list(fives)), np.array(list(fives.values()), np.int16)
    yield keys, best
    digits = base ** np.arange(13)
    for _ in range(2):
        fewer, rank = np.nonzero(keys[:, None] // digits % base < base - 1)
        keys, more = np.unique(keys[fewer] + digits[rank], return_inverse=True)
        known, best = best[fewer], np.zeros(len(keys), np.int16)
        np.maximum.at(best, more, known)
        yield keys, best
