"""The coach's tip, mix and range."""

import re

import numpy as np
import pytest

from games.engine.holdem.bots import holdings
from games.engine.holdem.bots.valuing import Prospect, Valuer
from games.engine.holdem.coach.insights import insight
from games.engine.poker.draws import draw
from games.engine.poker.ranking import Category
from tests.support.holdem import Hand
from wording import worded

FOLD, CHECK, CALL = ({"kind": kind} for kind in ("fold", "check", "call"))
ANYTHING = np.ones(len(holdings.HOLDINGS))
FLOP, RIVER = "Kh 8h 3c", "Kh 8h 3c 2d Js"
#: Lines of betting heads-up, with a pot of 120 after the flop.
OPENING, FIRST = "", "60 call"
LAST, FACING, FACING_ALL_IN = FIRST + " check", FIRST + " 60", FIRST + " 1440"
RIVER_FIRST = FIRST + " check" * 4
RIVER_LAST, RIVER_FACING = RIVER_FIRST + " check", RIVER_FIRST + " 60"


def to(amount):
    return {"kind": "raise", "amount": amount}


def spot_after(line, stacks=(1500, 1500)):
    return Valuer(Hand(list(stacks)).bets(line).sight()).spot


def shown(spot, advised=None, mix=(), weights=ANYTHING, hole="As Qd", board=""):
    advised = advised or Prospect(CALL, 0, 0.5)
    return insight(advised, spot, list(mix), 1, weights, hole.split(), board.split())


def range_of(**starters):
    """By name, such as AKs, AKo or QQ."""
    weights = 0 * ANYTHING
    for name, weight in starters.items():
        cards = [name[0] + "s", name[1] + ("s" if name.endswith("s") else "h")]
        weights[holdings.STARTER[holdings.holding(cards)] == holdings.STARTER] = weight
    return weights


@pytest.mark.parametrize(
    ("line", "hole", "board", "action", "equity", "folds", "words"),
    [
        (OPENING, "7s 2d", "", FOLD, 0.3, 0, "too weak"),
        (OPENING, "Js 8d", "", CALL, 0.5, 0, "costs little"),
        (OPENING, "Js 8d", "", to(50), 0.45, 0.4, "Few players are left to act, so raising"),
        (OPENING, "As Ad", "", to(50), 0.85, 0.4, "better than most, so raising"),
        ("call", "7s 2d", "", CHECK, 0.3, 0, "nothing more to pay"),
        ("60", "7s 2d", "", FOLD, 0.3, 0, "A raise usually means good cards"),
        (FIRST, "Ks Kd", FLOP, to(60), 0.9, 0.4, "and betting makes worse hands pay"),
        (FIRST, "Ks Kd", FLOP, to(1440), 0.9, 0.4, "and going all in makes"),
        (FIRST, "Ks Kd", FLOP, CHECK, 0.9, 0, "tempt a worse hand to bet"),
        (LAST, "Ks Kd", FLOP, CHECK, 0.9, 0, "pay later"),
        (FIRST, "8s 7d", FLOP, CHECK, 0.6, 0, "keep the pot small"),
        (FIRST, "8s 7d", FLOP, to(60), 0.48, 0.5, "catch up cheaply"),
        (FIRST, "5h 4h", FLOP, to(60), 0.35, 0.5, "short of a flush, so bet"),
        (FIRST, "5h 4h", FLOP, CHECK, 0.4, 0, "hope to see the next card"),
        (LAST, "5h 4h", FLOP, CHECK, 0.4, 0, "next card for free"),
        (FIRST, "6s 5d", FLOP, to(60), 0.1, 0.5, "This is a bluff"),
        (FIRST, "6s 5d", FLOP, CHECK, 0.1, 0, "unlikely to win"),
        (FACING, "Ks Kd", FLOP, CALL, 0.9, 0, "keeps worse hands in"),
        (FACING_ALL_IN, "Ks Kd", FLOP, CALL, 0.9, 0, "more often than not"),
        (FACING, "5h 4h", FLOP, CALL, 0.35, 0, "short of a flush, and the price is low"),
        (FACING_ALL_IN, "5h 4h", FLOP, FOLD, 0.35, 0, "costs too much"),
        (FACING, "As Qd", FLOP, FOLD, 0.3, 0, "cost more later"),
        (FACING, "2s 2d", FLOP, CALL, 0.2, 0, "if you improve"),
        # Nothing is still to come on the river.
        (RIVER_FIRST, "5h 4h", RIVER, to(60), 0.0, 0.5, "This is a bluff"),
        (RIVER_LAST, "Ks 9d", RIVER, CHECK, 0.8, 0, "just show it"),
        (RIVER_FACING, "8s 7d", RIVER, CALL, 0.35, 0, "pot is big enough"),
        (RIVER_FACING, "3s 4d", RIVER, CALL, 0.23, 0, "It is close"),
        (RIVER_FACING, "5h 4h", RIVER, FOLD, 0.0, 0, "wins too seldom"),
    ],
)
def test_the_tip_fits_the_spot_and_the_move(line, hole, board, action, equity, folds, words):
    advised = Prospect(action, 0, equity, folds)
    tip = worded(shown(spot_after(line), advised, hole=hole, board=board).tip)
    assert words in tip
    assert re.fullmatch(r"[A-Z][a-z ,:]+\.", tip)


def test_before_the_flop_the_tip_minds_position_and_stacks():
    early, short = spot_after("", [1500] * 9), spot_after("", [200, 1500])
    assert "still to act" in worded(shown(early, Prospect(FOLD, 0, 0.2)).tip)
    assert "take the lead" in worded(shown(early, Prospect(to(50), 0, 0.45, 0.3)).tip)
    assert "so few chips" in worded(shown(short, Prospect(to(200), 0, 0.45, 0.3)).tip)


@pytest.mark.parametrize(
    ("line", "mix", "words"),
    [
        (FIRST, [(CHECK, 0.97), (to(40), 0.03)], "Always check"),
        (FIRST, [(CHECK, 0.88), (to(40), 0.06), (to(120), 0.06)], "Mostly check"),
        (
            FIRST,
            [(to(30), 0.05), (to(60), 0.2), (CHECK, 0.75)],
            "Mostly check, sometimes bet small",
        ),
        (
            FIRST,
            [(CHECK, 0.27), (to(120), 0.48), (to(1440), 0.25)],
            "Often bet big, sometimes check or go all in",
        ),
        (FACING, [(to(180), 0.53), (CALL, 0.47), (FOLD, 0)], "Call or raise, about equally"),
        (
            FACING,
            [(FOLD, 0.45), (CALL, 0.4), (to(180), 0.15)],
            "Fold or call, about equally, sometimes raise",
        ),
        (FACING, [(to(150), 0.7), (to(400), 0.3)], "Mostly raise small, sometimes raise big"),
    ],
)
def test_a_mix_in_words(line, mix, words):
    assert worded(shown(spot_after(line), mix=mix, board=FLOP).mix) == words


def test_only_a_crowded_pot_without_a_mix_has_a_caveat():
    two, three = shown(spot_after("")), shown(spot_after("", [1500] * 3))
    assert (two.mix, two.caveat, three.mix) == (None, None, None)
    assert "less sure" in worded(three.caveat)


@pytest.mark.parametrize("scale", [1e-9, 1, 500])
def test_the_grid_has_aces_first_and_suited_hands_above_the_diagonal(scale):
    weights = scale * range_of(AA=1, AKs=0.6, AKo=0.3, KK=0.1, QQ=0.01, **{"32s": 0.9})
    grid = shown(spot_after("60"), weights=weights).range
    assert grid == ("43" + "0" * 11, "21" + "0" * 11, *["0" * 13] * 9, "0" * 12 + "4", "0" * 13)


def test_cards_in_sight_rule_hands_out_and_make_no_other_look_rare():
    grid = shown(spot_after(FIRST), hole="Ks Kd", board=FLOP).range
    # The last king is a club, and the three of clubs is on the board.
    assert (grid[1], "".join(grid).count("4")) == ("4-444444444-4", 167)


@pytest.mark.parametrize("weights", [ANYTHING, 0 * ANYTHING], ids=["even", "empty"])
def test_a_range_that_tells_nothing_is_any_two_cards(weights):
    assert worded(shown(spot_after(""), weights=weights).reading).startswith("Any two cards")


def test_a_range_is_summed_up_by_what_it_makes_of_the_board():
    def reading(line, board, **starters):
        weights = range_of(**starters)
        return worded(shown(spot_after(line), weights=weights, hole="2c 2d", board=board).reading)

    assert (
        reading("60", "", AA=1, AKo=1) == "Most likely two high cards (67%) or a high pair (33%)."
    )
    # The pair on the board is everyone's.
    assert reading(FIRST, "8h 8d 7c", AA=1, AKo=1, T9o=0.25) == (
        "Most likely nothing much (57%), two pair (29%) or four cards to a straight or flush (14%)."
    )


@pytest.mark.parametrize(
    ("hole", "board", "short_of"),
    [
        ("Ah 2c", "Kh 8h 3h", Category.FLUSH),
        ("Ac 2c", "Kh 8h 3h 9h", None),
        ("Ac 2d", "3h 4s Kd", Category.STRAIGHT),
        ("Kc 2d", "5h 6s 7d 8c", None),
        ("9c 8d", "5h 6s 7d", None),
        ("Qc Kd", "Ah 2s 7d", None),
        ("5h 4h", RIVER, None),
    ],
)
def test_a_draw_needs_a_hole_card_and_a_card_to_come(hole, board, short_of):
    assert draw(hole.split(), board.split()) == short_of


def test_the_coach_reads_the_last_raiser():
    assert Hand([1500] * 3).bets("call 80").appraisal().insight.rival == 1
