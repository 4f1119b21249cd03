import random

import numpy as np
import pytest

from games.engine.cards import DECK, NUMBER
from games.engine.game import Level, Stage
from games.engine.knock.bots.guessing import guess_deal
from games.engine.knock.bots.ladder import ladder_for
from games.engine.knock.rules import Knock
from games.engine.knock.view import swapped
from games.engine.poker.ranking import strength
from tests.support.engine import Play
from tests.support.knock import NOTHING, PAIR, ROYAL, TRIPS, Hand


@pytest.mark.parametrize("wild", [None, "A", "2", "7"])
def test_the_ladder_ranks_every_swap_as_the_rules_do(wild):
    rng, ladder = random.Random(0), ladder_for(wild)
    rich = [card for card in DECK if card[1] == "h" or card[0] in "A27"]
    deals = [rng.sample(DECK if n % 2 else rich, 10) for n in range(150)]
    numbers = np.array([[NUMBER[card] for card in deal] for deal in deals])
    for deal, scores in zip(deals, ladder.swaps(numbers[:, :5], numbers[:, 5:]), strict=True):
        hand, board = deal[:5], deal[5:]
        made = [*(swapped(hand, give, take) for give in hand for take in board), board]
        assert [ladder.strengths[at] for at in scores] == [strength(each, wild) for each in made]


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("seats", [2, 5])
def test_bots_knock_long_before_the_last_orbit(level, seats):
    for seed in range(3):
        play = Play(Knock(), seats, seed=seed, lives=2)
        while play.stage is not Stage.OVER:
            if play.stage is Stage.BREAK:
                play.proceed()
            play.act(**play.choice(level, seed=len(play.history)))
            assert play.view().orbit < 9


@pytest.mark.parametrize("level", Level)
def test_every_level_goes_nuclear(level):
    assert Hand([ROYAL, PAIR], "2c 3c 4d 6h 8d").choice(level) == {"kind": "nuclear"}


def test_easy_alone_misses_a_straight():
    hand = Hand(["9c 8h 7s 6d 2s", "Ks Kh Qd Jc 3d"], "Th 2c 4d Kc Ad").turns("pass pass")
    taken = [hand.choice(level).get("take") for level in Level]
    assert taken == ["2c", "Th", "Th"]


def test_hard_knows_the_cards_taken_in_the_open_and_suspects_why():
    hand = Hand([NOTHING, TRIPS], "Kc Th 7d 5s 2h").turns("pass pass stand")
    sight = hand.act("swap_one", give="4c", take="Kc").sight()
    hands, _ = guess_deal(sight.view, sight.seen, ladder_for(None), 200, np.random.default_rng(0))
    guesses = [{DECK[card] for card in cards} for cards in hands[:, 1]]
    assert all(
        "Kc" in each and not each & {*sight.view.hand, *sight.view.board} for each in guesses
    )
    # By chance alone, about one hand in four would have another king.
    assert np.mean([bool(each & {"Ks", "Kh", "Kd"}) for each in guesses]) > 0.4


def test_hard_knocks_on_what_its_rival_is_known_to_hold():
    def values_of_knocking(board):
        hand = Hand(["Ks Kh Kd 4c 2d", "Js 8h 6d Qs 3c"], board).turns("pass pass stand swap_all")
        return next(each.value for each in hand.appraisal().options if each.label == "Knock")

    assert values_of_knocking("Ac Th 7d 5s 2h") > 0.45
    assert values_of_knocking("9c 9h 9d 5s 5h") == -1


def test_hard_does_not_leave_the_card_that_its_rival_needs():
    hand = Hand(["9s 9h 5d 5c 2h", "Js 8c 6d 4s 3c"], "Ah Kh Qh 7h 3d")
    hand.turns("pass pass stand swap_all")
    values = {each.label: each.value for each in hand.appraisal().options}
    assert hand.choice().get("give") != "2h"
    assert values["Knock"] > 0.25 > max(value for label, value in values.items() if "[2h]" in label)
