import pytest

from games.engine.game import Stage
from tests.support.knock import NOTHING, PAIR, ROYAL, TRIPS, Hand

LOW, LOWER = "9h 8d 6c 4h 3h", "8c 6h 5d 4d 2c"


def test_all_hands_are_shown_and_only_the_worst_loses_a_life_to_the_centre():
    hand = Hand([PAIR, NOTHING, TRIPS]).turns("knock pass pass")
    assert [(shown.seat, shown.hand_name) for shown in hand.ending.hands] == [
        (2, "Three kings"),
        (0, "Pair of nines"),
        (1, "Jack high"),
    ]
    assert (hand.scores, hand.view().centre) == ([3, 2, 3], 1)


def test_a_failed_knock_costs_two():
    hand = Hand([NOTHING, PAIR, TRIPS]).turns("knock pass pass")
    assert (hand.scores, hand.view().next_wild) == ([1, 3, 3], "2")


def test_a_failed_knock_on_a_last_life_costs_only_that_one():
    hand = Hand([NOTHING, PAIR, TRIPS], lives=[1, 3, 3]).turns("knock pass pass")
    assert (hand.scores, hand.view().centre, hand.places) == ([0, 3, 3], 1, [3, None, None])


@pytest.mark.parametrize(
    ("hands", "by", "deciders"),
    [
        (["Ks 2h 9c 6c 4c", "Kd Kc 9d 6d 4d"], "wilds", []),
        (["Kh Qc 9c 6c 4c", "Ks Qd 9d 6d 4d"], "suit", ["Ks", "Kh"]),
        (["Ks Qc Jc Tc 2h", "Ac Qd Jd Td 2s"], "rank", ["Ac", "Ks"]),
    ],
)
def test_the_view_says_what_told_equal_hands_apart(hands, by, deciders):
    tie = Hand(hands, "", centre=2).turns("knock pass").view().tie
    assert (tie.by, tie.deciders) == (by, deciders)


def test_the_last_player_with_a_life_wins():
    hand = Hand([PAIR, NOTHING], lives=[2, 1]).turns("knock pass")
    assert (hand.stage, hand.places) == (Stage.OVER, [1, 2])


@pytest.mark.parametrize(
    ("worse", "better", "tie_break"),
    [
        ("Ks 2h 9c 6c 4c", "Kd Kc 9d 6d 4d", "wilds"),
        ("Kh Qc 9c 6c 4c", "Ks Qd 9d 6d 4d", "natural"),
        ("Ks Qc Jc Tc 2h", "Ac Qd Jd Td 2s", "natural"),
    ],
)
def test_a_tie_for_worst_goes_by_wilds_and_then_the_highest_natural_card(worse, better, tie_break):
    for hands in ([worse, better], [better, worse]):
        ending = Hand(hands, "", centre=2).turns("knock pass").ending
        assert (ending.hands[-1].seat, ending.tie_break) == (hands.index(worse), tie_break)


@pytest.mark.parametrize(
    ("centre", "wild"),
    [(0, None), (1, "A"), (2, "2"), (10, "T"), (11, "J"), (12, "Q"), (13, "K"), (14, "A")],
)
def test_the_lives_in_the_centre_name_the_wild_rank(centre, wild):
    assert Hand(centre=centre).view().wild == wild


def test_the_14th_life_makes_aces_wild_again_from_the_next_hand_on():
    hand = Hand(centre=13).turns("knock pass pass")
    assert (hand.view().centre, hand.view().wild, hand.proceed().view().wild) == (14, "K", "A")


@pytest.mark.parametrize(
    ("cards", "offered"),
    [
        (ROYAL, True),
        ("Ts Js Qs 2d 2h", True),
        ("7s 7h 7d 7c 2h", True),
        ("9s Ts Js Qs Ks", False),
        ("7s 7h 7d 7c Kh", False),
    ],
)
def test_go_nuclear_needs_five_of_a_kind_or_a_royal_flush_even_on_a_blind_turn(cards, offered):
    assert ("nuclear" in Hand([cards, LOW], "", centre=2).kinds) == offered


def test_a_hand_made_in_a_turn_goes_nuclear_only_on_the_next():
    hand = Hand(["As Ks Qs Js 2d", LOW], "Ts 5c 7c 9c Jd").turns("pass pass")
    assert "nuclear" not in hand.kinds
    assert "nuclear" in hand.act("swap_one", give="2d", take="Ts").act("stand").kinds


def test_go_nuclear_put_off_is_offered_again_and_then_lost_to_a_knock():
    hand = Hand([ROYAL, LOW]).turns("pass pass")
    assert "nuclear" in hand.kinds
    assert "nuclear" not in hand.turns("stand knock").kinds


def test_a_nuclear_puts_several_out_together_and_makes_the_wild_jump():
    hand = Hand([ROYAL, LOW, LOWER, "?? ?? ?? ?? ??"], lives=[1, 1, 1, 2], centre=7).act("nuclear")
    assert (hand.scores, hand.places) == ([1, 0, 0, 1], [None, 3, 3, None])
    assert [shown.seat for shown in hand.ending.hands] == [0]
    assert hand.proceed().view().wild == "T"


def test_a_game_called_off_places_by_lives():
    assert Hand(lives=[1, 3, 1]).call_off().places == [2, 1, 2]
