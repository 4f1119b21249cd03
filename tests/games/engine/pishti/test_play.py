import pytest

from games.engine.game import Stage
from games.engine.pishti.rules import Pishti
from tests.support.engine import Play, stacked
from tests.support.pishti import Deal

PILE = "Td 2c Ah 5h"
HANDS = ["5s 7h Jh 9c", "7s Js 3d Kd"]
FOUR_HANDS = [*HANDS, "4c 4d 4h 4s", "6c 6d 6h 6s"]


def test_the_pile_is_three_down_and_one_up_and_everyone_gets_four():
    view = Deal(PILE, HANDS).view(0)
    assert (view.face_down, view.pile, view.stock) == (3, ["5h"], 40)
    assert (set(view.hand), view.hand_sizes) == (set(HANDS[0].split()), [4, 4])


@pytest.mark.parametrize(
    ("pile", "face_up"), [("2c 3c 4c Jc", "Jc 4c"), ("2c Jh Jd Jc", "Jc Jd Jh 2c")]
)
def test_a_jack_turned_up_is_covered_by_the_next_pile_card(pile, face_up):
    view = Deal(pile, ["", ""]).view()
    assert (view.pile, view.face_down) == (face_up.split(), 4 - len(face_up.split()))


def test_four_jacks_mean_a_new_shuffle():
    play = Play(Pishti(), 2, [stacked("Jc Jd Jh Js"), stacked(PILE)])
    assert (play.view().pile, len(play.step.decks)) == (["5h"], 2)


@pytest.mark.parametrize(("seats", "rounds"), [(2, 6), (4, 3)])
def test_four_more_come_when_all_hands_are_empty_and_then_the_deal_rotates(seats, rounds):
    play = Play(Pishti(), seats, target=151)
    for _ in range(rounds):
        assert (play.view().hand_sizes, play.actor) == ([4] * seats, 0)
        for _ in range(4 * seats):
            play.act(**play.legal[0])
    assert (play.view().stock, play.proceed().stage) == (0, Stage.BREAK)
    assert (play.proceed().view().dealer, play.actor) == (0, 1)


@pytest.mark.parametrize(("card", "taken"), [("5s", 5), ("Jh", 5), ("9c", 0)])
def test_the_top_cards_rank_or_a_jack_takes_the_whole_pile(card, taken):
    view = Deal(PILE, HANDS).cards(card).view()
    assert (view.sides[0].cards, view.pile) == (taken, [] if taken else ["5h", card])


def test_a_jack_played_to_an_empty_table_stays_there():
    assert Deal(PILE, HANDS).cards("5s Js").view().pile == ["Js"]


def test_only_the_taker_sees_the_buried_cards_and_the_running_score_leaves_them_out():
    deal = Deal(PILE, FOUR_HANDS).cards("Jh")
    assert [deal.view(seat).buried for seat in (0, 1, 2, None)] == [PILE.split()[:3], [], [], []]
    assert [event.audience for event in deal.step.events if "Td" in str(event.body)] == [0]
    assert {deal.view(seat).sides[0].running for seat in range(4)} == {1}


@pytest.mark.parametrize(
    ("lone", "answer", "points"), [("7s", "7h", 10), ("7s", "Jh", 0), ("Js", "Jh", 20)]
)
def test_a_pishti_takes_a_lone_card_with_its_own_rank(lone, answer, points):
    (event,) = Deal(PILE, HANDS).cards(f"5s {lone} {answer}").events("play")
    assert (event["taken"], event["pishti"]) == (2, points)


def test_the_first_pile_is_no_pishti_though_it_shows_one_card():
    assert Deal(PILE, HANDS).cards("5s").events("play")[0]["pishti"] == 0


def test_partners_sit_alternately_and_pool_what_they_take():
    deal = Deal(PILE, ["5s 7h Jh 9c", "4c Js 3d Kd", *["4d ?? ?? ??", "?? ?? ?? ??"]])
    side = deal.cards("5s 4c 4d").view().sides[0]
    assert (side.cards, side.running, deal.game.sides(4)) == (7, 10, [0, 1, 0, 1])


@pytest.mark.parametrize(
    ("hand", "card"),
    [("Jh 2d 5s Kd", "5s"), ("Jh As 3d Kd", "3d"), ("Jh As Js Kd", "Kd"), ("Jc Jd Jh Js", "Jc")],
)
def test_out_of_time_a_match_else_the_lowest_that_is_no_jack_else_a_jack(hand, card):
    assert Deal(PILE, [hand, "?? ?? ?? ??"]).timeout_action == {"kind": "play", "card": card}


def test_leaving_loses_a_match_for_two():
    deal = Deal(PILE, HANDS).cards("Jh").leave(0)
    assert (deal.stage, deal.places) == (Stage.OVER, [2, 1])


def test_a_partnership_plays_on_without_a_leaver_until_both_have_left():
    deal = Deal(PILE, FOUR_HANDS).leave(0)
    assert (deal.actor, deal.places) == (0, [4, None, None, None])
    assert deal.leave(2).places == [4, 1, 3, 1]
