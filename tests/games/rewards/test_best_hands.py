from itertools import pairwise

import pytest

from accounts import personal_data
from accounts.models import RankedGame
from games.engine.feats import Story
from games.engine.pishti.feats import showpieces
from games.engine.poker.showpieces import showpiece
from games.models import ResultLine
from games.tables.timing import expiry
from tests.support import holdem, knock
from wording import english

BOARD = "Ac As 4c 3s 8d"


def shown(reader, name):
    hands = reader.get(f"/players/{name}/").context["best_hands"]
    return [(hand["name"], " ".join(hand["cards"])) for hand in hands]


def test_merit_orders_hands_as_a_showdown_does():
    hands = ["7c 5d 4h 3s 2c", "Ac Kd Qh Js 9c", "2c 2d 5h 4s 3c", "2c 2d 6h 4s 3c"]
    hands += ["5c 4d 3h 2s Ac", "Ac Kc Qc Jc 9c", "2c 2d 2h 3s 3c", knock.ROYAL]
    merits = [showpiece(hand.split()).merit for hand in hands]
    assert all(worse < better for worse, better in pairwise(merits))


def test_a_hand_from_a_private_game_is_its_owners_alone_and_goes_with_them(parlour, decks):
    decks.append(holdem.deck_for(["Ah Ad", "Kh Kd"], BOARD))
    ann, ben = parlour.friends(2, "holdem")
    parlour.finish(ann, ben)
    expiry.forget(ann.row.id)
    quads = [("Four aces", "As Ah Ad Ac 8d")]
    assert shown(ann, "Ann") == quads

    account = parlour.account("Cem").user
    ann.log_in("Cem")
    assert shown(ann, "Cem") == quads
    assert shown(ben, "Cem") == shown(parlour.visitor(), "Cem") == []
    (result,) = personal_data.export(account)["results"]
    assert " ".join(result["best_hand"]["cards"]) == quads[0][1]
    personal_data.erase(account)
    assert [line.user for line in ResultLine.objects.all()] == [ben.user]


def test_a_ranked_hand_is_public_until_its_game_is_void(parlour):
    ann, ben = parlour.ranked("holdem")
    parlour.finish(ann, ben)
    assert shown(parlour.visitor(), ann.name) == shown(ann, ann.name) != []
    RankedGame.objects.update(voided=True)
    assert shown(parlour.visitor(), ann.name) == []


def test_the_better_of_two_games_is_shown(parlour):
    ann = parlour.account("Ann")
    for cards in ("9c 9d 9h 4s 4c", "7c 5d 4h 3s 2c"):
        hand = vars(showpiece(cards.split()))
        ann.user.result_lines.create(game="knock", mode="practice", seats=2, best_hand=hand)
    assert shown(ann, "Ann") == [("Full house, nines over fours", "9c 9d 9h 4s 4c")]


@pytest.mark.parametrize("game", ["holdem", "knock"])
def test_cards_that_were_never_turned_up_are_not_kept(parlour, game):
    ann, ben = parlour.ranked(game)
    ben.post(f"/api/tables/{ben.row.id}/leave")
    assert [line.best_hand for line in ann.user.result_lines.all()] == [None]


def test_knock_keeps_the_wild_rank_with_the_hand(parlour):
    ann = parlour.practice("knock", seats=2)
    parlour.finish(ann)
    hand = ann.user.result_lines.get().best_hand
    assert vars(showpiece(hand["cards"], hand["wild"])) == hand


def test_pishti_keeps_a_deals_pishtis_but_no_card_laid_face_down():
    events = [
        {"kind": "deal"},
        {"kind": "play", "seat": 0, "card": "7h", "pishti": 10},
        {"kind": "play", "seat": 1, "card": "9h", "pishti": 10},
        {"kind": "play", "seat": 0, "card": "2d", "pishti": 0},
        {"kind": "claim", "seat": 0, "on": "5c"},
        {"kind": "laid", "seat": 0, "card": "5d"},
        {"kind": "play", "seat": 0, "card": "Js", "pishti": 20},
    ]
    (hand,) = showpieces(Story(0, 2, True, events))
    assert (hand.merit, hand.cards) == (30, ["7h", "Js"])
    assert english(hand.name) == "2 pishtis in one deal"
