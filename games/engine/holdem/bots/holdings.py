"""The 1,326 pairs of hole cards, and how they all rank on many boards at once.

A range is an array with a weight for each holding.
"""

from collections.abc import Iterable, Sequence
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


def scores(boards: Array, which: list[int] | slice = slice(None)) -> Array:
    """By five-card board and holding: higher wins, and 0 is a holding that shares a card."""
    keys, by_ranks, by_flush = _tables()
    # Sixteen holdings share each two ranks, so each is looked up once.
    own_keys, spread = np.unique(_HOLDING_KEYS[which], return_inverse=True)
    wanted = _RANK_KEY[boards].sum(axis=1)[:, None] + own_keys
    found: Array = by_ranks.take(np.searchsorted(keys, wanted), mode="clip")[:, spread]
    for board_bits, holding_bits in zip(
        _SUIT_BITS[:, boards], _HOLDING_BITS[:, which], strict=True
    ):
        rows = np.count_nonzero(board_bits, axis=1) >= 3
        flushes = by_flush[board_bits[rows].sum(axis=1)[:, None] | holding_bits]
        found[rows] = np.maximum(found[rows], flushes)
    found[HOLDS[:, which][boards].any(axis=1)] = 0
    return found


@cache
def _tables() -> tuple[Array, Array, Array]:
    """Every seven ranks and every flush, put in order by the one ranking that the rules use."""
    plain = {
        sum(5**rank for rank in ranks): strength(
            [RANKS[rank] + SUITS[at % 4] for at, rank in enumerate(ranks)]
        )
        for ranks in combinations_with_replacement(range(13), 7)
        if all(ranks[at] != ranks[at + 4] for at in range(3))
    }
    flushes = {
        sum(1 << rank for rank in ranks): strength([RANKS[rank] + "s" for rank in ranks])
        for size in (5, 6, 7)
        for ranks in combinations(range(13), size)
    }
    score = {each: at for at, each in enumerate(sorted({*plain.values(), *flushes.values()}), 1)}
    keys = sorted(plain)
    by_flush = np.zeros(1 << 13, np.int16)
    by_flush[list(flushes)] = [score[each] for each in flushes.values()]
    return np.array(keys), np.array([score[plain[key]] for key in keys], np.int16), by_flush
