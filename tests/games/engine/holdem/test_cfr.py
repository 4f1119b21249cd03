"""The solver on two small games whose answers are known."""

import numpy as np
import pytest

from games.engine.holdem.solver.cfr import Solver
from games.engine.holdem.solver.shape import Choice, Deal, End, Stage

HIGHER_WINS = np.sign(np.arange(3)[:, None] - np.arange(3))


def limit_round(each, bet, cap, then, player=0, bets=0, *, checked=False):
    """Both have put in `each`, and one of them a `bet` more if there are `bets`."""
    called = each + bet * (bets > 0)
    on = {"bet": bet, "cap": cap, "then": then, "player": 1 - player}
    fold = [End((each if player else -each,))] * (bets > 0)
    call = then(called) if bets or checked else limit_round(each, **on, checked=True)
    raises = [limit_round(called, **on, bets=bets + 1)] if bets < cap else []
    return Choice(player, (*fold, call, *raises))


def showdown(each):
    return End((0, each))


def stage(arrival, meetings):
    return Stage([np.array(arrival)] * 2, np.stack([meetings, meetings * HIGHER_WINS]))


def kuhn():
    return Solver(limit_round(1, 1, 1, showdown), [stage([[1 / 3] * 3], 1 - np.eye(3))])


def leduc():
    """Two each of three ranks. By each public card a hand is low, high or paired."""
    arrival = np.zeros((3, 3, 3))
    for public in range(3):
        low, high = (rank for rank in range(3) if rank != public)
        arrival[[low, high, public], public, [0, 1, 2]] = 2 / 5, 2 / 5, 1 / 5
    deals = np.array([[4, 8, 4], [8, 4, 4], [4, 4, 0]]) / 120
    chances = np.array([2, 2, 1]) / 15
    first = stage([[1 / 3] * 3], 9 * (4 - 2 * np.eye(3)) / 30)
    second = stage(arrival.reshape(3, 9), deals / np.outer(chances, chances))
    root = limit_round(1, 2, 2, lambda each: Deal(limit_round(each, 4, 2, showdown)))
    return Solver(root, [first, second])


@pytest.mark.parametrize(("game", "value"), [(kuhn, -1 / 18), (leduc, -0.0856)])
def test_it_finds_the_value_of_a_known_game(game, value):
    rough, solver = game(), game()
    rough.run(1)
    assert rough.exploitability() > 0.1
    solver.run(600)
    assert solver.winnings(0) == pytest.approx(value, abs=3e-4)
    assert 0 <= solver.exploitability() < 1e-3


def test_it_finds_kuhns_own_strategies():
    solver = kuhn()
    solver.run(600)
    advice = solver.advice()
    jack, queen, king = advice[()].chances[1]
    assert (queen, king) == pytest.approx((0, 3 * jack), abs=0.02)
    assert advice[0,].chances[1] == pytest.approx([1 / 3, 0, 1], abs=0.01)
    assert advice[1,].chances[1] == pytest.approx([0, 1 / 3, 1], abs=0.01)
    # A queen that both calls and folds must get the same from each.
    assert advice[1,].values[:, 1] == pytest.approx([-1, -1], abs=0.02)


@pytest.mark.parametrize(("trust", "bluffs"), [(0.1, 1 / 3), (0.9, 0)])
def test_a_habit_of_calling_stops_the_bluffs_only_if_it_can_be_counted_on(trust, bluffs):
    solver = kuhn()
    solver.run(600, habits={(0, 1): trust * np.array([[1, 0, 0], [0, 1, 1]])})
    assert solver.advice()[0,].chances[1, 0] == pytest.approx(bluffs, abs=0.03)
