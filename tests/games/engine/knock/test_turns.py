import pytest

from games.engine.game import Stage
from games.engine.knock.rules import Knock
from tests.support.engine import Play, stacked
from tests.support.knock import BOARD, NOTHING, PAIR, TRIPS, Hand

BLIND = {"blind_swap", "pass"}
OPEN = {"swap_one", "swap_all", "stand"}
FACE_DOWN = [None] * 5


def cards(text):
    return set(text.split())


def test_the_draw_seats_players_from_the_highest_card_aces_high_then_by_suit():
    play = Play(Knock(), 6, [stacked("2s Kd Ks Ac Kc Kh")])
    assert play.step.seating == [3, 2, 5, 1, 4, 0]
    assert play.events("draw")[0]["cards"] == ["Ac", "Ks", "Kh", "Kd", "Kc", "2s"]
    assert (play.view().button, play.actor) == (0, 1)


@pytest.mark.parametrize(("options", "lives"), [({}, 3), ({"lives": 1}, 1), ({"lives": 5}, 5)])
def test_everyone_starts_with_the_tables_lives(options, lives):
    assert Play(Knock(), 9, **options).scores == [lives] * 9


def test_five_cards_each_and_a_face_down_board():
    hand = Hand()
    assert [set(hand.view(seat).hand) for seat in range(3)] == [*map(cards, (TRIPS, PAIR, NOTHING))]
    assert (hand.view(0).board, hand.kinds) == (FACE_DOWN, BLIND | {"knock"})


def test_the_button_moves_on_one_living_player_and_the_next_acts_first():
    hand = Hand([NOTHING, TRIPS, PAIR], lives=[1, 3, 3]).turns("pass knock pass stand").proceed()
    assert (hand.view().button, hand.actor, hand.view(0).hand) == (1, 2, [])


def test_without_a_blind_swap_the_board_turns_up_for_the_first_player():
    hand = Hand().turns("pass pass")
    assert hand.view().board == FACE_DOWN
    hand.act("pass")
    assert (hand.actor, hand.view().board, hand.kinds) == (0, BOARD.split(), OPEN | {"knock"})


def test_a_blind_swap_takes_the_board_unseen_and_opens_the_discarded_hand():
    hand = Hand().act("blind_swap")
    assert (set(hand.view(0).hand), hand.view().board) == (cards(BOARD), TRIPS.split())
    assert hand.events("blind_swap")[0]["took"] is None
    assert hand.kinds == OPEN | {"knock"}


def test_all_25_single_swaps_are_offered_and_everyone_sees_which_cards_move():
    hand = Hand().turns("pass pass pass")
    assert len([each for each in hand.legal if each["kind"] == "swap_one"]) == 25
    view = hand.view(0)
    assert view.swap_names[view.hand.index("4c")][view.board.index("2h")].startswith("Full house")
    (event,) = hand.act("swap_one", give="4c", take="2h").step.events
    assert (event.audience, event.body["give"], event.body["take"]) == (None, "4c", "2h")
    assert (set(hand.view(0).hand), hand.view().board[-1]) == (cards("Ks Kh Kd 2h 2d"), "4c")


def test_swap_all_trades_the_hand_for_the_board_and_stand_keeps_it():
    hand = Hand().turns("pass pass pass swap_all")
    assert hand.events("swap_all")[0]["took"] == BOARD.split()
    hand.act("stand")
    assert [set(hand.view(seat).hand) for seat in (0, 1)] == [cards(BOARD), cards(PAIR)]
    assert hand.view().board == TRIPS.split()


def test_after_a_knock_everyone_else_has_one_turn_and_cannot_knock():
    hand = Hand().turns("pass pass pass stand knock")
    for seat in (2, 0):
        assert (hand.actor, hand.kinds) == (seat, OPEN)
        hand.act("stand")
    assert hand.stage is Stage.BREAK


@pytest.mark.parametrize(
    ("knocker", "swapper", "last_turns"),
    [
        (0, None, [(1, BLIND), (2, BLIND), (3, BLIND)]),
        (0, 2, [(1, BLIND), (2, BLIND), (3, OPEN)]),
        (1, None, [(2, BLIND), (3, BLIND), (0, OPEN)]),
        (1, 2, [(2, BLIND), (3, OPEN), (0, OPEN)]),
        (3, None, [(0, OPEN), (1, OPEN), (2, OPEN)]),
    ],
)
def test_a_blind_knock_leaves_the_board_down_until_something_turns_it(knocker, swapper, last_turns):
    hand = Hand([TRIPS, PAIR, NOTHING, "?? ?? ?? ?? ??"]).turns("pass " * knocker + "knock")
    for seat, kinds in last_turns:
        assert (hand.actor, hand.kinds) == (seat, kinds)
        hand.act("blind_swap") if seat == swapper else hand.act(**hand.timeout_action)
    assert hand.stage is Stage.BREAK
    assert (hand.view().board == FACE_DOWN) == (knocker == 0 and swapper is None)


def test_the_tenth_orbit_is_announced_and_ends_in_a_showdown_for_one_life():
    hand = Hand().turns("pass pass pass " + "stand " * 23)
    assert not hand.view().last_orbit
    assert hand.act("stand").events("last_orbit")
    assert hand.turns("stand stand").stage is Stage.TURN
    assert (hand.act("stand").ending.cause, hand.scores) == ("last_orbit", [3, 3, 2])


def test_a_knock_in_the_last_orbit_still_gives_the_others_their_turn():
    hand = Hand().turns("pass pass pass " + "stand " * 26 + "knock")
    assert [hand.actor, hand.act("stand").actor, hand.act("stand").actor] == [0, 1, None]
    assert hand.ending.cause == "knock"


def test_out_of_time_is_a_pass_or_a_stand():
    assert Hand().timeout_action == {"kind": "pass"}
    assert Hand().act("blind_swap").timeout_action == {"kind": "stand"}


def test_a_leavers_hand_and_lives_go_out_of_play_not_to_the_centre():
    hand = Hand().leave(2).turns("knock pass")
    assert (hand.scores, hand.view().centre, hand.places) == ([3, 2, 0], 1, [None, None, 3])
    assert [shown.seat for shown in hand.ending.hands] == [0, 1]


def test_a_leavers_knock_still_ends_the_hand():
    hand = Hand().act("knock").leave(0).turns("pass pass")
    assert (hand.stage, hand.scores) == (Stage.BREAK, [0, 3, 2])


def test_the_board_still_turns_up_when_the_first_player_has_left():
    hand = Hand().leave(0).turns("pass pass")
    assert (hand.actor, hand.view().board) == (1, BOARD.split())
