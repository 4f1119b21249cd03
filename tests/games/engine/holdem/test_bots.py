import random

import pytest

from games.engine.game import Level
from tests.support.holdem import Hand


def choices(hand, level=Level.HARD, times=20):
    view, rng = hand.view(hand.actor), random.Random(0)
    return [hand.game.bot_action(view, hand.legal, level, rng)["kind"] for _ in range(times)]


def test_aces_raise_and_rags_fold():
    assert set(choices(Hand([1500] * 3, ["As Ah", "?? ??", "?? ??"]))) == {"raise"}
    assert set(choices(Hand([1500] * 3, ["7c 2d", "?? ??", "?? ??"]))) == {"fold"}


def test_a_middling_hand_is_played_on_the_button_but_not_first_of_six():
    holes = ["Kd 9c", "?? ??", "?? ??", "Kh 9s", "?? ??", "?? ??"]
    assert set(choices(Hand([1500] * 6, holes))) == {"fold"}
    assert "fold" not in choices(Hand([1500] * 6, holes).bets("fold fold fold"))


@pytest.mark.parametrize(("bet", "answer"), [(20, "call"), (1400, "fold")])
def test_a_draw_calls_only_at_the_right_price(bet, answer):
    hand = Hand([1500, 1500], ["5h 4h", "?? ??"], "Ah Jh 9c").bets(f"100 call {bet}")
    assert set(choices(hand, times=5)) == {answer}


def test_easier_levels_err_more_often():
    hand = Hand([1500] * 3, ["7c 2d", "?? ??", "?? ??"])
    easy, normal, hard = (choices(hand, level, 300).count("call") for level in Level)
    assert easy > normal > hard == 0
