import pytest

from games.engine.game import Stage
from tests.support.holdem import Hand

FOUR = [1500] * 4


def test_the_two_left_of_the_button_post_and_the_next_acts():
    hand = Hand(FOUR)
    assert [seat.bet for seat in hand.view().seats] == [0, 10, 20, 0]
    assert hand.actor == 3


def test_heads_up_the_button_posts_small_and_acts_first_only_before_the_flop():
    hand = Hand([1500, 1500])
    assert ([seat.bet for seat in hand.view().seats], hand.actor) == ([10, 20], 0)
    assert hand.bets("call check").actor == 1


def test_the_big_blind_keeps_its_option_before_any_flop_shows():
    hand = Hand(FOUR).bets("fold fold call")
    assert (hand.actor, hand.kinds, hand.view().board) == (2, {"fold", "check", "raise"}, [])


def test_four_rounds_deal_three_cards_then_one_and_one():
    hand = Hand([1500, 1500]).bets("call")
    boards = [len(hand.bets(line).view().board) for line in ("check", *2 * ["check check"])]
    assert boards == [3, 4, 5]
    assert hand.bets("check check").stage is Stage.BREAK


def test_a_raise_adds_at_least_the_last_full_raise_and_the_big_blind():
    hand = Hand(FOUR)
    assert hand.raise_bounds == (40, 1500)
    assert hand.bets("100").raise_bounds == (180, 1500)
    assert hand.bets("call call call").raise_bounds == (20, 1400)


def test_a_short_all_in_does_not_reopen_the_betting():
    hand = Hand([1500, 190, 1500, 160]).bets("160 call 190")
    assert (hand.actor, hand.raise_bounds) == (2, (330, 1500))
    hand.bets("call")
    assert (hand.actor, hand.kinds, hand.view(0).to_call) == (0, {"fold", "call"}, 30)


@pytest.mark.parametrize(("second", "reopened"), [(179, False), (180, True)])
def test_short_all_ins_add_up(second, reopened):
    hand = Hand([140, second, 1500, 1500]).bets(f"100 140 {second} call")
    assert (hand.actor, "raise" in hand.kinds) == (3, reopened)


def test_all_in_for_less_than_a_raise_is_offered():
    hand = Hand([310, 1500]).bets("call check check check check check 220")
    assert (len(hand.view().board), hand.raise_bounds) == (5, (290, 290))


def test_nobody_raises_when_no_opponent_can_call_more():
    assert Hand([300, 1500]).bets("300").kinds == {"fold", "call"}


def test_the_others_call_a_short_big_blind_in_full():
    hand = Hand([1500, 1500, 5])
    assert (hand.view(0).to_call, hand.view().seats[2].all_in) == (20, True)


def test_the_only_player_with_chips_does_not_act_once_matched():
    hand = Hand([1500, 5])
    assert (hand.stage, hand.scores) == (Stage.DEALING, [1495, 0])


def test_hands_turn_up_before_the_board_is_dealt_out():
    hand = Hand([1500, 1500], ["As Ah", "Ks Kh"]).bets("1500 call")
    assert [seat.cards for seat in hand.view().seats] == [["As", "Ah"], ["Ks", "Kh"]]
    assert [len(hand.view().board), *(len(hand.proceed().view().board) for _ in range(3))] == [
        *(0, 3, 4, 5)
    ]


def test_out_of_time_is_a_check_if_free_and_else_a_fold():
    hand = Hand([1500, 1500])
    assert hand.timeout_action == {"kind": "fold"}
    assert hand.bets("call").timeout_action == {"kind": "check"}
