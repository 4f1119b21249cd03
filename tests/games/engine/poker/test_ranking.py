import random
from itertools import pairwise

import pytest
from phevaluator import evaluate_cards

from games.engine.cards import DECK
from games.engine.poker.names import hand_name, name_against
from games.engine.poker.ranking import best_five, strength


@pytest.mark.parametrize("size", [5, 6, 7])
@pytest.mark.parametrize(
    "deck",
    [DECK, [card for card in DECK if card[1] in "sh"], [c for c in DECK if c[0] in "A2345TJQK"]],
    ids=["whole", "two suits", "both ends"],
)
def test_orders_hands_as_phevaluator_does(size, deck):
    rng = random.Random(size)
    hands = [rng.sample(deck, size) for _ in range(6000)]
    ranked = sorted((strength(hand), -evaluate_cards(*hand)) for hand in hands)
    for (own, theirs), (next_own, next_theirs) in pairwise(ranked):
        assert theirs <= next_theirs
        assert (own == next_own) == (theirs == next_theirs)


def test_the_best_five_are_as_strong_as_all_seven():
    rng = random.Random(0)
    for seven in (rng.sample(DECK, 7) for _ in range(500)):
        five = best_five(seven)
        assert len(set(five) & set(seven)) == 5
        assert strength(five) == strength(seven)


def test_the_wheel_is_read_out_with_its_ace_last():
    assert best_five(["As", "2c", "3d", "4h", "5c", "Kd", "9s"]) == ["5c", "4h", "3d", "2c", "As"]


@pytest.mark.parametrize(
    ("cards", "name"),
    [
        ("As Ks Qs Js Ts", "Royal flush"),
        ("As 2s 3s 4s 5s", "Five-high straight flush"),
        ("6s 6h 6d 6c 2s", "Four sixes"),
        ("9s 9h 9d 5c 5s", "Full house, nines over fives"),
        ("Kd Jd 8d 5d 3d", "King-high flush"),
        ("6h 7d 8s 9c Tc", "Ten-high straight"),
        ("7s 7h 7c Kd 3c", "Three sevens"),
        ("Kh Kc 5s 5d 9c", "Two pair, kings and fives"),
        ("Jh Js", "Pair of jacks"),
        ("Qs Kh Ad 2c 3c", "Ace high"),
    ],
)
def test_names(cards, name):
    assert hand_name(strength(cards.split())) == name


def test_a_kicker_is_named_only_when_it_decides():
    ace, queen, lower = (
        strength(cards.split()) for cards in ("Kh Ks Ac 4d 2c", "Kd Kc Qc 4h 2d", "9d 9c Qd 4s 2h")
    )
    assert name_against(ace, queen) == "Pair of kings, ace kicker"
    assert name_against(ace, lower) == "Pair of kings"
