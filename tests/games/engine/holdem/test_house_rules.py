import pytest

from games.engine.floor import Chips
from games.engine.game import Stage
from games.engine.holdem.blinds import blinds_at, schedule
from games.engine.holdem.house_rules import terms_for
from games.engine.holdem.rules import Holdem
from games.engine.refusal import Refusal
from games.tables.policies.friends import Friends
from tests.support.holdem import deck_for
from tests.support.night import Night

HOLES, BOARD = ["As Ah", "2c 7d", "3c 8d", "4c 9d"], "Ks Kh 5s Jh Qd"


def rigged(*buttons, **options):
    """Four seats, at which seat 0 has the best hand in each of the first deals."""
    return Night(4, [deck_for(HOLES, BOARD, button) for button in buttons], **options)


def test_a_table_has_only_the_house_rules_that_it_was_given():
    given = {"stack": 900, "ante": None, "straddle": False}
    options = Friends.checked_options(Holdem(), given)
    assert options == Friends.checked_options(Holdem(), {}) | {"stack": 900, "straddle": False}


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"stack": 0}, "from 1 to 1,000,000"),
        ({"stack": "1500"}, "whole number"),
        ({"level_minutes": True}, "from 1 to 60"),
        ({"straddle": 1}, "one of false, true"),
        ({"stack": 100, "small_blind": 60}, "cover the big blind, which is 120"),
        ({"ante": "each", "ante_chips": 1500}, "ante must be less"),
        ({"format": "ring", "least_buy_in": 900, "most_buy_in": 800}, "more than the most"),
        ({"format": "ring", "least_buy_in": 19}, "least buy-in must cover"),
    ],
)
def test_house_rules_that_cannot_be_played_are_refused_with_the_cause(given, cause):
    with pytest.raises(Refusal, match=cause):
        Friends.checked_options(Holdem(), given)


@pytest.mark.parametrize(
    ("given", "bounds"),
    [
        ({}, (400, 1500, 2000)),
        ({"stack": 5000}, (400, 5000, 5000)),
        ({"most_buy_in": 300}, (300, 300, 300)),
        ({"least_buy_in": 3000}, (3000, 3000, 3000)),
    ],
)
def test_a_buy_in_that_was_left_out_gives_way_to_those_given(given, bounds):
    terms = terms_for({"format": "ring"} | given)
    assert (terms.least_buy_in, terms.stack, terms.most_buy_in) == bounds


def test_blinds_rise_from_any_start_by_round_steps_and_never_overflow():
    assert schedule(1)[:6] == [1, 2, 3, 5, 10, 15]
    assert schedule(20)[:4] == [20, 50, 75, 100]
    assert schedule(500)[:4] == [500, 750, 1000, 1500]
    assert blinds_at(5000, schedule(500_000))[1] < 2**53


def test_timed_blinds_and_their_ante_rise_only_at_a_deal_that_follows_the_word():
    night = Night(3, blinds="timed", small_blind=50, ante="each", ante_chips=10)
    with pytest.raises(Refusal):
        night.ask(None, "level", level=2)
    for _ in range(12):
        night.next_hand()
    view = night.view()
    assert (view.blinds, view.next_blinds, view.next_ante) == ((50, 100), (75, 150), 15)
    (deal,) = night.fold_round().ask(None, "level", level=3).proceed().events("hand")
    assert (deal["blinds"], deal["ante"], deal["risen"]) == ((100, 200), 20, True)


def test_the_big_blind_pays_the_tables_ante_except_heads_up():
    night = Night(3, ante="big_blind", blinds="never")
    assert night.events("antes") == [{"kind": "antes", "amounts": [0, 0, 20], "for_table": True}]
    assert night.view().next_blinds is None
    assert night.fold_round().leave(0).proceed().events("antes") == []


def test_a_rebuy_is_one_starting_stack_and_keeps_the_player_in():
    night = rigged(0, entry_levels=1).lose(1)
    assert (night.places[1], night.events("broke")) == (None, [{"kind": "broke", "seat": 1}])
    assert night.floor.top_up(night.state, 1) == Chips(1500, 1500, 1500)
    assert night.floor.top_up(night.state, 2) is None
    assert night.ask(1, "buy", chips=1500).proceed().dealt_in == [0, 1, 2, 3]
    assert [each.bought_back for each in night.standings] == [False, True, False, False]


def test_those_who_never_rebuy_are_placed_by_when_they_lost_their_chips():
    night = rigged(0, entry_levels=1, blinds="fast").lose(1)
    night.decks = [deck_for([HOLES[0], None, *HOLES[2:]], BOARD, button=2)]
    night.proceed().lose(2).ask(2, "decline")
    assert night.places == [None, None, 4, None]
    night.proceed().next_hand()
    assert night.events("entry_closed")
    assert (night.places, night.floor.free_seats(night.state)) == ([None, 4, 3, None], [])


def test_a_latecomer_may_have_the_seat_of_someone_who_is_out_and_who_moves_down_a_place():
    night = rigged(0, entry_levels=1).lose(1).ask(1, "decline").enter(1)
    assert [each.place for each in night.standings] == [None, 5, None, None, None]
    with pytest.raises(Refusal):
        night.enter(2)


def test_a_game_with_one_stack_left_ends_only_once_nobody_rebuys():
    night = rigged(0, entry_levels=1).lose(1, 2, 3)
    assert (night.stage, night.floor.can_deal(night.state)) == (Stage.BREAK, False)
    assert (night.proceed().stage, night.places) == (Stage.OVER, [1, 2, 2, 2])


def test_a_newcomer_between_the_button_and_the_small_blind_waits_for_the_button_to_pass():
    night = Night(6, format="ring").fold_round().leave(2).leave(5).enter(2).enter(5).proceed()
    assert (night.dealt_in, night.view().seats[2].waiting) == ([0, 1, 3, 4, 5], "button")
    assert night.next_hand().dealt_in == [0, 1, 2, 3, 4, 5]
    assert night.posted == {4: ("small_blind", 10), 5: ("big_blind", 20)}


@pytest.mark.parametrize("wait", [False, True])
def test_whoever_sits_out_the_big_blind_posts_it_on_coming_back_or_waits_for_it(wait):
    night = Night(5, format="ring").fold_round().ask(3, "stance", out=True).proceed().next_hand()
    assert (night.dealt_in, night.view().seats[3].owes_blind) == ([0, 1, 2, 4], True)
    night.fold_round().ask(3, "stance", wait=wait).proceed()
    if wait:
        assert night.view().seats[3].waiting == "big_blind"
        assert 3 not in night.next_hand().dealt_in
        night.next_hand()
    assert night.posted[3] == ("big_blind" if wait else "post", 20)
    assert not night.view().seats[3].owes_blind


def test_someone_sitting_out_of_a_knockout_is_dealt_in():
    night = Night(4).fold_round().ask(3, "stance", out=True).proceed()
    assert night.posted[3] == ("big_blind", 20)


def test_a_straddle_needs_the_house_rule_four_players_and_the_wish():
    def straddles(seats, wish=True, allowed=True):
        night = Night(seats, format="ring", straddle=allowed).fold_round()
        night.ask(4 % seats, "stance", straddle=wish).proceed()
        return ("straddle", 40) in night.posted.values()

    assert straddles(4)
    assert not any([straddles(3), straddles(4, wish=False), straddles(4, allowed=False)])


def test_whoever_comes_back_to_a_ring_game_brings_what_they_left_with():
    night = rigged(0, format="ring").lose(1).leave(0)
    assert night.floor.buy_in(night.state, 0) == Chips(3020, 3020, 3020)
    with pytest.raises(Refusal):
        night.enter(0, 2000, entrant=0)
    assert night.enter(0, 3020, entrant=0).standings[0][:3] == (None, 3020, 1500)


def test_a_ring_game_ends_after_the_hand_in_play_and_places_go_by_the_difference():
    night = rigged(0, format="ring").ask(None, "end")
    assert (night.stage, night.floor.top_up(night.state, 1)) == (Stage.TURN, None)
    night.lose(1)
    assert (night.stage, [each.place for each in night.standings]) == (Stage.OVER, [1, 4, 3, 2])


def test_the_last_to_leave_a_ring_game_does_not_get_a_lost_bet_back():
    night = rigged(0, format="ring").act("raise", amount=500).leave(3).call_off()
    assert [each.score for each in night.standings] == [3000, 1000, 1000, 1000]


def test_anyone_who_was_dealt_in_may_show_once_the_hand_is_over():
    night = rigged(0)
    with pytest.raises(Refusal):
        night.ask(3, "show")
    night.fold_round().ask(3, "show")
    assert [each.cards for each in night.view().seats] == [[], [], [None, None], ["4c", "9d"]]
    assert not night.floor.may_show(night.state, 3)


def test_each_hands_chance_is_shown_from_when_all_are_face_up_until_the_award():
    night = rigged(0).act("fold").act("raise", amount=1500).act("call")
    assert {each.chance for each in night.view().seats} == {None}
    chances = [each.chance for each in night.act("fold").view().seats]
    assert chances == [pytest.approx(0.87, abs=0.02), pytest.approx(0.13, abs=0.02), None, None]
    assert {each.chance for each in night.lose().view().seats} == {None}
