import msgspec
import pytest

from tests.support.holdem import Hand


def test_a_short_all_in_wins_only_the_main_pot():
    hand = Hand([100, 1500, 1500], ["As Ah", "Ks Kh", "Qs Qh"], "2c 7d 9h 3s Jd")
    hand.bets("100 call call 200 call")
    assert hand.view().pots == [300, 400]
    assert hand.to_the_end().scores == [300, 1600, 1200]


def test_the_odd_chip_goes_to_the_first_winner_from_the_buttons_left():
    hand = Hand([1500] * 4, ["2c 3d", "2d 3h", "2h 3c", "4c 5d"], "As Ks Qs Js Ts")
    (award,) = hand.bets("45 call fold call").to_the_end().view().awards
    assert (award.amount, award.winners, award.shares) == (145, [2, 3, 0], [49, 48, 48])


def test_the_wheel_is_the_lowest_straight():
    hand = Hand([100, 200, 200], ["5d 6c", "As 5c", "Ks Kh"], "2c 3d 4h 9s Kd")
    awards = hand.bets("100 200 call").to_the_end().view().awards
    assert [(award.winners, award.hand_name) for award in awards] == [
        ([0], "Six-high straight"),
        ([1], "Five-high straight"),
    ]


def test_a_board_that_plays_splits_and_shows_its_five_cards():
    view = Hand([1500, 1500], ["Ah 8h", "As Qc"], "Jd 7h Jc Kh Ks").to_the_end().view()
    assert view.stacks == [1500, 1500]
    assert [seat.best_five for seat in view.seats] == [
        ["Ks", "Kh", "Jd", "Jc", ace] for ace in ("Ah", "As")
    ]


def test_an_uncalled_bet_goes_back():
    hand = Hand([1500, 1500, 1500]).bets("500 fold fold")
    assert hand.events("uncalled") == [{"kind": "uncalled", "seat": 0, "amount": 480}]
    assert hand.scores == [1530, 1490, 1480]


@pytest.mark.parametrize("viewer", [1, 2, None])
def test_a_player_who_wins_because_the_rest_fold_shows_nothing(viewer):
    hand = Hand([1500] * 3, ["As Ah", "7c 2d", "8c 3d"]).bets("60 fold fold")
    for _, step, state in hand.history[1:]:
        events = [event.body for event in step.events if event.reaches(viewer)]
        told = msgspec.json.encode([events, hand.game.view(state, viewer)]).decode()
        assert not any(word in told for word in ('"As"', '"Ah"', "aces"))
