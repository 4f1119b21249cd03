import numpy as np
import pytest

from games.engine.cards import DECK, NUMBER
from games.engine.game import Level, Stage
from games.engine.pishti import scoring
from games.engine.pishti.bots import counting, search
from games.engine.pishti.bots.guessing import Guesses, guess
from games.engine.pishti.rules import Pishti
from tests.support.engine import Play
from tests.support.pishti import Deal

PILE = "3c 4c 6c 5h"


@pytest.mark.parametrize("seed", range(10))
def test_a_play_out_scores_as_the_rules_do(seed):
    play = Play(Pishti(), 2, seed=seed)
    while play.stage is Stage.TURN:
        view = play.view(play.actor)
        pile = [NUMBER[card] for card in view.pile]
        card, piles = play.rng.choice(view.hand), counting.piles_of(pile, 0, pile)
        last = view.stock + sum(view.hand_sizes) == 1
        points, taken = counting.play(piles, np.array([NUMBER[card]]), last)
        (event,) = play.act("play", card=card).events("play")
        if not view.face_down:
            due = event["pishti"] + bool(event["taken"]) * scoring.points([*view.pile, card])
            assert (points[0], taken[0]) == (due, event["taken"])


def test_cards_are_weighed_by_their_own_position_and_an_empty_place_is_never_played():
    five, seven, jack, other_five = (NUMBER[card] for card in ("5s", "7h", "Jh", "5d"))
    piles = counting.piles_from([counting.position(pile, 0, pile) for pile in ([five], [])])
    hands = np.array(2 * [[seven, counting.NO_CARD, jack, other_five]])
    for values in (counting.worth(piles, hands, 3), counting.casual_worth(piles, hands)):
        assert (values.argmax(axis=1).tolist(), values[:, 1].max()) == ([3, 0], -np.inf)


@pytest.mark.parametrize("level", Level)
def test_every_level_takes_a_pishti(level):
    deal = Deal(PILE, ["5s 7h 8h 9c", "7s Ks 3d Kd"]).cards("5s 7s")
    assert deal.choice(level)["card"] == "7h"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_counting_bots_lead_the_rank_least_likely_to_give_a_pishti(level):
    deal = Deal(PILE, ["5s 7h 8h 9c", "5d Js 3d Kd"]).cards("5s")
    assert deal.choice(level)["card"] == "5d"


def test_only_easy_spends_a_jack_on_one_worthless_card():
    deal = Deal(PILE, ["5s Js 8h 8c", "7s Ks 3d Kd"]).cards("5s 7s")
    assert [deal.choice(level)["card"][0] for level in ("easy", "hard")] == ["J", "8"]


def test_hard_infers_that_a_player_lacks_the_rank_that_they_failed_to_take():
    sight = Deal(PILE, ["5s 9h 8h 9c", "5d Ks 3d Kd"]).cards("5s 5d 8h Ks").sight()
    hands = guess(sight.view, sight.seen, 500, np.random.default_rng(0)).hands[:, 1, :2]
    held = {rank: np.mean([rank in (DECK[a][0], DECK[b][0]) for a, b in hands]) for rank in "8Q"}
    assert held["8"] < 0.04 < 0.12 < held["Q"]


def test_hard_leaves_a_pile_for_its_partner(monkeypatch):
    hands = ["8h 9c 9h Td", "7s Ks 3d Kd", "Ts 2d 2h Qs", "6s 6h Qd Qh"]

    def choice_knowing(hands):
        known = np.array([[NUMBER[card] for card in hand.split()] for hand in hands])
        monkeypatch.setattr(search, "guess", lambda *_: Guesses(known[None], np.zeros((1, 4))))
        return {each.card: each.value for each in search.prospects(Deal(PILE, hands).sight(), 1)}

    partner_has_a_jack = choice_knowing([*hands[:2], "Js 2d 2h Qs", hands[3]])
    rival_has_it = choice_knowing([*hands[:3], "Js 6h Qd Qh"])
    assert partner_has_a_jack["Td"] > 2 > -2 > rival_has_it["Td"]


@pytest.mark.parametrize(("rival", "casual"), [("greedy", 1), ("normal", 0)])
def test_hard_notices_whether_a_player_counts(rival, casual):
    play = Play(Pishti(), 2, target=151)
    while len(play.history) < 90 or play.actor != 0 or not play.view().hand_sizes[1]:
        if play.stage is Stage.TURN:
            play.act(**play.choice(rival if play.actor else "normal", seed=len(play.history)))
        else:
            play.proceed()
    sight = play.sight()
    guesses = guess(sight.view, sight.seen, 100, np.random.default_rng(0))
    assert guesses.casual[:, 1].mean() == pytest.approx(casual, abs=0.2)
