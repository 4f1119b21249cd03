import json
import random
from collections import Counter
from itertools import combinations_with_replacement
from math import comb, prod

import pytest

from games.engine.cards import DECK, RANKS, SUITS
from games.engine.poker.names import hand_name
from games.engine.poker.ranking import Category, strength
from tests.reference import sources


def count_categories(wild):
    """One hand stands for all with its ranks: once with its naturals suited, once without."""
    counts = Counter()
    for ranks in combinations_with_replacement(RANKS, 5):
        sets = Counter(ranks)
        ways = prod(comb(4, size) for size in sets.values())
        if not ways:
            continue
        wilds = [wild + suit for suit in SUITS[: sets.pop(wild, 0)]]
        naturals = list(sets.elements())
        suited = 4 * comb(4, len(wilds)) if len(sets) == len(naturals) else 0
        counts[strength(wilds + [rank + "s" for rank in naturals], wild)[0]] += suited
        mixed = [rank + SUITS[at % 4] for at, rank in enumerate(naturals)]
        counts[strength(wilds + mixed, wild)[0]] += ways - suited
    return {Category(category).name.lower(): count for category, count in counts.items() if count}


@pytest.mark.parametrize("wild", [None, *RANKS])
def test_every_five_card_hand_falls_in_the_listed_category(wild):
    counts = count_categories(wild)
    for path in sources("wilds.json", "wild-counts.json"):
        table = json.loads(path.read_text())["counts"][wild or "none"]
        assert counts == {name: count for name, count in table.items() if count}, path


def by_substitution(cards, wild):
    naturals = [card for card in cards if card[0] != wild]
    wilds = 5 - len(naturals)
    # Suits matter only to a flush, so the first natural's suit and one other cover every case.
    suits = [naturals[0][1], next(suit for suit in SUITS if suit != naturals[0][1])]
    hands = (
        naturals + list(chosen)
        for chosen in combinations_with_replacement([r + s for r in RANKS for s in suits], wilds)
    )
    # A wild may copy a card for a set, but a flush needs five different ones.
    return max(
        strength(hand)
        for hand in hands
        if len(set(hand)) == 5 or len({card[1] for card in hand}) > 1
    )


@pytest.mark.parametrize(("wilds", "hands"), [(1, 1500), (2, 250), (3, 25), (4, 3)])
def test_wilds_stand_for_whatever_makes_the_best_hand(wilds, hands):
    rng = random.Random(wilds)
    for _ in range(hands):
        wild, suits = rng.choice(RANKS), rng.choice([SUITS, "sh"])
        naturals = [card for card in DECK if card[0] != wild and card[1] in suits]
        cards = rng.sample(naturals, 5 - wilds) + [wild + suit for suit in SUITS[:wilds]]
        assert strength(cards, wild) == by_substitution(cards, wild), (cards, wild)


@pytest.mark.parametrize(
    ("cards", "name"),
    [
        ("6h 7d 9c Tc 2s", "Ten-high straight"),
        ("Ad As Th 2d 2c", "Four aces"),
        ("9s 9h 5d 5c 2c", "Full house, nines over fives"),
        ("Ts Js Qs 2d 2c", "Royal flush"),
        ("Ah 3d 4c 5c 2s", "Five-high straight"),
        ("Qh Kd Ac 3c 2s", "Pair of aces"),
        ("3h 2h 2d 2c 2s", "Five threes"),
    ],
)
def test_with_twos_wild(cards, name):
    assert hand_name(strength(cards.split(), "2")) == name


def test_in_a_flush_a_wild_is_the_highest_card_the_hand_lacks():
    assert strength(["Ah", "Qh", "9h", "4h", "2c"], "2") == strength(["As", "Ks", "Qs", "9s", "4s"])


def test_five_of_a_kind_beats_a_royal_flush():
    fives, royal = ["3s", "3h", "3d", "3c", "2c"], ["As", "Ks", "Qs", "Js", "Ts"]
    assert strength(fives, "2") > strength(royal, "2")
