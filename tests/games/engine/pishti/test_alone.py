"""Three or four who each play for themselves."""

import pytest

from games.engine.cards import DECK
from games.engine.game import Stage
from games.engine.pishti.rules import Pishti
from tests.support.engine import Play


def counted(cards, totals, target=101, left=None):
    """A deal has ended with this many cards for each seat, the scoring ones all the first's."""
    play = Play(Pishti(), len(cards), alone=True, target=target)
    if left is not None:
        play.leave(left)
    deal, pack = play.state.deal, iter(sorted(DECK, key=scores, reverse=True))
    deal.stock, deal.pile, deal.buried, deal.actor, deal.last_taker = [], [], [], None, 0
    deal.hands, deal.taken = [[] for _ in cards], [[next(pack) for _ in range(n)] for n in cards]
    play.state.totals = list(totals)
    return play.proceed()


def scores(card):
    return card[0] in "AJ" or card in ("2c", "Td")


@pytest.mark.parametrize(
    ("seats", "options", "sides", "scoring"),
    [
        (2, {"alone": True}, None, 2),
        (3, {}, None, 3),
        (4, {"alone": True}, None, 4),
        (4, {}, [0, 1, 0, 1], 2),
    ],
)
def test_who_has_a_partner(seats, options, sides, scoring):
    play = Play(Pishti(), seats, **options)
    assert (play.game.sides_at(seats, play.options), len(play.view().sides)) == (sides, scoring)


@pytest.mark.parametrize(
    ("cards", "points"),
    [((16, 19, 17), [13, 3, 0]), ((12, 20, 20), [13, 0, 0]), ((14, 13, 13, 12), [16, 0, 0, 0])],
)
def test_most_cards_needs_a_sole_leader(cards, points):
    assert counted(cards, [0] * len(cards)).scores == points


@pytest.mark.parametrize(
    ("totals", "places"),
    [
        ((108, 50, 50), [1, 2, 2]),
        ((108, 121, 30), [None] * 3),
        ((107, 90, 30), [None] * 3),
        ((108, 121, 122), [2, 2, 1]),
    ],
)
def test_a_match_ends_when_one_leads_alone_at_the_target(totals, places):
    assert counted((12, 20, 20), totals, target=121).places == places


def test_whoever_has_left_comes_last_and_their_points_end_nothing():
    play = counted((12, 20, 20), (200, 50, 40), left=0)
    assert (play.stage, play.places) == (Stage.BREAK, [3, None, None])
    assert play.proceed().leave(1).places == [3, 2, 1]


def test_a_lone_deal_is_scored_against_the_mean_of_the_others():
    play = counted((16, 19, 17), (0, 0, 0), target=0)
    assert play.game.hand_gains(play.state) == [11.5, -3.5, -8]
