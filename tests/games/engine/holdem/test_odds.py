import random
from itertools import combinations

import numpy as np
import pytest
from phevaluator import evaluate_cards

from games.engine.cards import DECK
from games.engine.holdem.bots import charts, holdings, solving
from games.engine.holdem.bots.odds import Odds
from games.engine.holdem.chances import chances


def exactly(*holes):
    weights = np.zeros(len(holdings.HOLDINGS))
    weights[[holdings.holding(hole.split()) for hole in holes]] = 1
    return weights


def enumerated(own, rivals, board):
    """By an independent evaluator, over every run-out of every rival holding."""
    results = []
    for rival in rivals:
        rest = [card for card in DECK if card not in (*own, *rival, *board)]
        for more in combinations(rest, 5 - len(board)):
            ours, theirs = (evaluate_cards(*hole, *board, *more) for hole in (own, rival))
            results.append((ours < theirs) + (ours == theirs) / 2)
    return np.mean(results)


def test_batches_rank_every_holding_as_an_independent_evaluator_does():
    rng = random.Random(0)
    spades = [card for card in DECK if card[1] == "s"]
    boards = [rng.sample(DECK if n % 4 else [*spades, "Ah", "5d"], 5) for n in range(40)]
    scores = holdings.scores(np.array([holdings.numbers(board) for board in boards]))
    pairs = set()
    for board, row in zip(boards, scores, strict=True):
        assert np.array_equal(row > 0, holdings.without(board))
        for hole, score in zip(holdings.HOLDINGS[row > 0], row[row > 0], strict=True):
            pairs.add((score, evaluate_cards(*board, *(DECK[card] for card in hole))))
    ours, theirs = zip(*sorted(pairs), strict=True)
    assert len(set(ours)) == len(set(theirs)) == len(pairs)
    assert list(theirs) == sorted(theirs, reverse=True)


@pytest.mark.parametrize(
    ("own", "rivals", "board"),
    [
        ("Ah Kh", ["Qs Qd"], "2h 7h Jc"),
        ("9s 8s", ["Ad Ac", "Td Jd", "7c 7d"], "7s 6s Kd"),
        ("Ac 5d", ["As 9c", "Ks Qs", "4d 3d"], "Ad 2s 9s Kh"),
        ("Jc Jd", ["Ah Qd", "Js Jh", "8c 8d"], "2c 8s 9h 3d 3s"),
    ],
)
def test_the_coachs_odds_are_exact_after_the_flop(own, rivals, board):
    truth = enumerated(own.split(), [each.split() for each in rivals], board.split())
    coach, bot = (Odds(own.split(), board.split(), exact=exact) for exact in (True, False))
    assert coach.against(exactly(*rivals)).equity == pytest.approx(truth, abs=1e-5)
    assert bot.against(exactly(*rivals)).equity == pytest.approx(truth, abs=0.05)


@pytest.mark.parametrize(
    ("own", "equity"), [("As Ah", 0.852), ("Ks Qs", 0.634), ("2c 2d", 0.503), ("3c 2d", 0.323)]
)
def test_odds_before_the_flop_are_the_known_ones_against_any_hand(own, equity):
    odds = Odds(own.split(), [])
    assert odds.against(odds.possible).equity == pytest.approx(equity, abs=0.003)


def test_the_solver_jams_58_and_calls_37_percent_at_ten_big_blinds_as_the_charts_do():
    jams, (calls,) = solving.push_fold(charts.equities(), depth=10, behind=1)
    shares = [solving.share_of_hands(chart) for chart in (jams, calls)]
    assert shares == pytest.approx([0.58, 0.37], abs=0.02)
    stored = [charts.jams(10, 1).mean(), charts.calls(10, 1, 0).mean()]
    assert shares == pytest.approx(stored, abs=0.005)


def test_the_stored_equities_are_what_sampling_gives():
    assert np.abs(solving.all_in_equities(range(4)) - charts.equities()).mean() < 0.02


@pytest.mark.parametrize("board", ["2h 7h Jc", "2h 7h Jc Ad", "2h 7h Jc Ad 5h"])
def test_face_up_hands_have_their_exact_chances_from_the_flop_on(board):
    own, rival = ["Ah", "Kh"], ["As", "Kd"]
    truth = enumerated(own, [rival], board.split())
    assert chances([own, rival], board.split()) == pytest.approx([truth, 1 - truth])


def test_chances_before_the_flop_are_near_the_known_ones_in_any_order():
    holes = [["As", "Ah"], ["Kd", "Kc"]]
    assert chances(holes, []) == pytest.approx([0.813, 0.187], abs=0.01)
    assert chances(holes[::-1], []) == chances(holes, [])[::-1]
    assert sum(chances([DECK[at : at + 2] for at in range(0, 20, 2)], [])) == pytest.approx(1)
