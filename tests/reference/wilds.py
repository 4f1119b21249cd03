"""How all five-card hands fall into categories, with each rank wild. PokerKit names the hands."""

from collections import Counter
from functools import cache
from itertools import combinations, product
from math import comb

from pokerkit import StandardHighHand

RANKS, SUITS = "23456789TJQKA", "shdc"
WORST_FIRST = [
    *("high_card", "one_pair", "two_pair", "three_of_a_kind", "straight", "flush", "full_house"),
    *("four_of_a_kind", "straight_flush", "royal_flush", "five_of_a_kind"),
]


@cache
def _best(ranks, suited):
    """The category that these natural cards reach, with wild ones to make up five."""
    if len(ranks) < 5:
        tries = (tuple(sorted([*ranks, rank], key=RANKS.index)) for rank in RANKS)
        return max((_best(each, suited) for each in tries), key=WORST_FIRST.index)
    if len(set(ranks)) == 1:
        return "five_of_a_kind"
    suits = "sssss" if suited and len(set(ranks)) == 5 else "shdcs"
    hand = StandardHighHand("".join(map("".join, zip(ranks, suits, strict=True))))
    name = hand.entry.label.name.lower()
    return "royal_flush" if (name, ranks[0]) == ("straight_flush", "T") else name


def counts():
    naturals = Counter()
    for size in range(1, 6):
        for cards in combinations(product(RANKS, SUITS), size):
            ranks, suits = zip(*cards, strict=True)
            naturals[ranks, len(set(suits)) == 1] += 1
    tables = {}
    for wild in ["none", *RANKS]:
        tables[wild] = table = dict.fromkeys(reversed(WORST_FIRST), 0)
        wilds = 4 if wild in RANKS else 0
        for (ranks, suited), ways in naturals.items():
            if wild not in ranks:
                table[_best(ranks, suited)] += ways * comb(wilds, 5 - len(ranks))
    return tables
