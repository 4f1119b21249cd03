import pytest

from games.engine.cards import DECK
from games.engine.game import Stage
from games.engine.pishti.state import Tally
from tests.support.pishti import Deal, LastTrick

#: Cards that score nothing and are not in any last trick below.
BLANKS = [card for card in DECK if card[0] in "345689Q"]


def test_the_last_card_of_a_deal_never_scores_a_pishti():
    deal = LastTrick("", "7s 7h", BLANKS)
    assert [side.pishtis for side in deal.view().tally] == [0, 0]


def test_the_card_before_it_still_can():
    assert LastTrick("7s", "7h Kd", BLANKS).view().tally[0].pishtis == 10


@pytest.mark.parametrize(("last_taker", "cards"), [(0, 13), (1, 10)])
def test_what_is_left_goes_to_whoever_captured_last(last_taker, cards):
    deal = LastTrick("7s", "Kd Tc", BLANKS[:10], last_taker=last_taker)
    assert (deal.view().pile, deal.view().tally[0].cards) == ([], cards)


def test_aces_jacks_the_two_special_cards_and_most_cards_score():
    ours, theirs = LastTrick("", "7s Kd", ["As", "Ah", "Jc", "2c", *BLANKS[:23]]).view().tally
    assert ours == Tally(
        27, 3, aces=2, jacks=1, two_of_clubs=2, ten_of_diamonds=0, pishtis=0, total=8
    )
    assert theirs == Tally(25, 0, 2, 3, 0, 3, 0, 8)


def test_nobody_scores_for_cards_at_26_each():
    tally = LastTrick("", "7s Kd", BLANKS[:26]).view().tally
    assert [(side.cards, side.most_cards) for side in tally] == [(26, 0), (26, 0)]


def test_the_buried_cards_count_at_the_tally():
    deal = Deal("Td 2c Ah 5h", ["5s ?? ?? ??", "?? ?? ?? ??"], target=0).cards("5s").play_out()
    ours = deal.view().tally[0]
    assert (ours.ten_of_diamonds, ours.two_of_clubs, deal.scores[0]) == (3, 2, ours.total)


@pytest.mark.parametrize(
    ("options", "before", "places"),
    [
        ({}, (97, 0), [None, None]),
        ({}, (98, 0), [1, 2]),
        ({}, (100, 91), [2, 1]),
        ({}, (100, 90), [None, None]),
        ({"target": 51}, (48, 0), [1, 2]),
        ({"target": 151}, (147, 137), [None, None]),
        ({"target": 0}, (0, 0), [2, 1]),
    ],
)
def test_the_higher_total_at_the_target_wins_and_equal_totals_play_on(options, before, places):
    deal = LastTrick("", "7s Kd", BLANKS, totals=before, **options)
    assert deal.scores == [before[0] + 3, before[1] + 13]
    assert deal.places == places


def test_a_single_deal_can_be_drawn():
    deal = LastTrick("", "7s Kd", ["Td", "2c", *BLANKS[:25]], target=0)
    assert (deal.stage, deal.scores, deal.places) == (Stage.OVER, [8, 8], [1, 1])


def test_partners_share_a_place():
    assert sorted(Deal("", [""] * 4, target=51).play_out().places) == [1, 1, 3, 3]
