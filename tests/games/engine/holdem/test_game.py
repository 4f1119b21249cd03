"""From hand to hand: blinds, the button, going out and leaving."""

import pytest

from games.engine.game import Stage
from games.engine.holdem.blinds import blinds_for
from games.engine.holdem.rules import Holdem
from tests.support.engine import Play, stacked
from tests.support.holdem import Hand

BOARD = "2c 7d 9h 3s Jd"
BY_STRENGTH = ["As Ah", "Ks Kh", "Qs Qh", "Ts Th"]


def test_cards_go_one_at_a_time_from_the_buttons_left_and_none_is_burnt():
    play = Play(Holdem(), 3, [stacked("2c 3c 4c 5d 6d 7d 8h 9h Th")])
    assert [play.view(seat).hand for seat in (1, 2, 0)] == [
        *(["2c", "5d"], ["3c", "6d"], ["4c", "7d"])
    ]
    assert play.act("call").act("call").act("check").view().board == ["8h", "9h", "Th"]


def test_the_blinds_follow_the_schedule_and_then_double():
    smalls = [10, 15, 25, 50, 75, 100, 150, 200, 300, 400, 600, 1000, 2000, 4000]
    assert [blinds_for(hand_no, 1) for hand_no in range(1, 15)] == [(n, 2 * n) for n in smalls]


@pytest.mark.parametrize(("speed", "hands"), [("slow", 10), ("normal", 6), ("fast", 3)])
def test_the_blinds_rise_after_so_many_hands(speed, hands):
    play = Play(Holdem(), 2, blinds=speed)
    for left in range(hands, 0, -1):
        assert (play.view().blinds, play.view().hands_until_rise) == ((10, 20), left)
        play.act("fold").proceed()
    assert play.view().blinds == (15, 30)


def test_the_button_skips_a_player_who_is_out():
    hand = Hand([1500, 50, 1500, 1500], BY_STRENGTH, BOARD)
    hand.bets("fold 50 call fold").to_the_end().proceed()
    assert (hand.view().button, hand.view(1).hand) == (2, [])


@pytest.mark.parametrize("busted", range(3))
def test_nobody_posts_the_big_blind_twice_as_play_drops_to_two(busted):
    stacks, holes = [1500] * 3, ["As Ah", "Ks Kh", "Qs Qh"]
    stacks[busted], holes[busted] = 20, "4c 5d"
    hand = Hand(stacks, holes, BOARD).to_the_end()
    assert hand.state.hand.big_blind_seat == 2
    hand.proceed()
    assert hand.state.hand.big_blind_seat not in (2, busted)
    assert hand.view().button == hand.actor != hand.state.hand.big_blind_seat


def test_of_those_out_in_one_hand_the_bigger_stack_finishes_higher_and_equals_tie():
    hand = Hand([1500, 100, 300, 100], BY_STRENGTH, BOARD).bets("100 1500 call call").to_the_end()
    assert (hand.stage, hand.places) == (Stage.OVER, [1, 3, 2, 3])


def test_leaving_folds_takes_the_worst_place_and_removes_the_chips():
    hand = Hand([1500] * 3).leave(2)
    assert (hand.places, hand.scores[2], hand.actor) == ([None, None, 3], 0, 0)
    assert sum(hand.to_the_end().scores) == 3020


def test_an_all_in_leavers_hand_is_played_out_and_the_winnings_go_out_of_play():
    hand = Hand([100, 1500, 1500], BY_STRENGTH[:3], BOARD).bets("100").leave(0).to_the_end()
    assert hand.view().awards[0].winners == [0]
    assert (hand.scores, hand.places) == ([0, 1400, 1400], [3, None, None])


def test_the_last_opponent_leaving_ends_the_game():
    hand = Hand([1500, 1500]).leave(0)
    assert (hand.stage, hand.places, hand.scores) == (Stage.OVER, [2, 1], [0, 1510])


def test_a_game_called_off_places_by_chips():
    hand = Hand([500, 900, 500, 100]).call_off()
    assert (hand.places, hand.scores) == ([2, 1, 2, 4], [500, 900, 500, 100])
