from collections import Counter
from collections.abc import Collection, Sequence
from enum import IntEnum
from functools import lru_cache
from itertools import combinations
from typing import TypeAlias

from games.engine.cards import ACE, RANK_VALUE, SUITS, Card, height


class Category(IntEnum):
    HIGH_CARD = 0
    ONE_PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8
    ROYAL_FLUSH = 9
    FIVE_OF_A_KIND = 10


#: A category, then the rank values that decide within it. The greater tuple is the better hand.
Strength: TypeAlias = tuple[int, ...]

_WHEEL_TOP = 5
#: Each one's top, and a bit for each of its ranks.
_STRAIGHTS = [
    (top, sum(1 << (ACE if rank == 1 else rank) for rank in range(top - 4, top + 1)))
    for top in range(ACE, _WHEEL_TOP - 1, -1)
]


def strength(cards: Sequence[Card], wild: str | None = None) -> Strength:
    """Rank the best five of up to seven cards, or exactly five when a rank is wild."""
    naturals = [card for card in cards if card[0] != wild] if wild else cards
    wilds, text = len(cards) - len(naturals), "".join(naturals)
    best, suits = _by_ranks("".join(sorted(text[::2])), wilds), text[1::2]
    for suit in SUITS:
        if suits.count(suit) + wilds >= 5:
            ranks = [RANK_VALUE[card[0]] for card in naturals if card[1] == suit]
            best = max(best, _in_one_suit(ranks, wilds))
    return best


# Room for every hand of five, with any number of wilds.
@lru_cache(maxsize=10_000)
def _by_ranks(ranks: str, wilds: int) -> Strength:
    counts = {RANK_VALUE[rank]: ranks.count(rank) for rank in ranks}
    best, top = _by_sets(counts, wilds), _straight_top(counts, wilds)
    return max(best, (Category.STRAIGHT, top)) if top else best


def _by_sets(counts: dict[int, int], wilds: int) -> Strength:
    # Wilds always do most by joining the largest set, and the highest of equal ones.
    main, *rest = sorted(counts, key=lambda rank: (counts[rank], rank), reverse=True)
    size = counts[main] + wilds
    kickers = sorted(rest, reverse=True)
    pair = next((rank for rank in kickers if counts[rank] >= 2), None)
    if size >= 5:
        return (Category.FIVE_OF_A_KIND, main)
    if size == 4:
        return (Category.FOUR_OF_A_KIND, main, *kickers[:1])
    if size == 3:
        if pair:
            return (Category.FULL_HOUSE, main, pair)
        return (Category.THREE_OF_A_KIND, main, *kickers[:2])
    if pair:
        kickers.remove(pair)
        return (Category.TWO_PAIR, main, pair, *kickers[:1])
    if size == 2:
        return (Category.ONE_PAIR, main, *kickers[:3])
    return (Category.HIGH_CARD, main, *kickers[:4])


def _straight_top(ranks: Collection[int], wilds: int) -> int | None:
    if len(ranks) + wilds < 5:
        return None
    lacking = ~sum(1 << rank for rank in set(ranks))
    return next((top for top, run in _STRAIGHTS if (run & lacking).bit_count() <= wilds), None)


def _in_one_suit(ranks: list[int], wilds: int) -> Strength:
    if top := _straight_top(ranks, wilds):
        return (Category.ROYAL_FLUSH,) if top == ACE else (Category.STRAIGHT_FLUSH, top)
    lacking = [rank for rank in range(ACE, 1, -1) if rank not in ranks]
    return (Category.FLUSH, *sorted(ranks + lacking[:wilds], reverse=True)[:5])


def best_five(cards: Sequence[Card]) -> list[Card]:
    """The five cards that count. Earlier cards win ties."""
    return reading_order(_best_five(tuple(cards)))


# Each seat's view of a showdown asks again for every hand in it.
@lru_cache(maxsize=1024)
def _best_five(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    best = strength(cards)
    return next(five for five in combinations(cards, 5) if strength(five) == best)


def reading_order(cards: Sequence[Card], wild: str | None = None) -> list[Card]:
    """Wilds, then the largest sets, then high to low. A wheel's ace comes last."""
    counts = Counter(card[0] for card in cards)
    wheels = ((Category.STRAIGHT, _WHEEL_TOP), (Category.STRAIGHT_FLUSH, _WHEEL_TOP))
    low_rank = "A" if cards and strength(cards, wild) in wheels else None
    return sorted(
        cards,
        key=lambda card: (card[0] == wild, card[0] != low_rank, counts[card[0]], height(card)),
        reverse=True,
    )
