"""What the solver's play on a river can be beaten for, by someone who tells every holding apart."""

import numpy as np

from games.engine.holdem.bots import boards, holdings
from games.engine.holdem.bots.habits import Read
from games.engine.holdem.solver import rounds
from games.engine.holdem.solver.cfr import Solver
from games.engine.holdem.solver.shape import Stage

APART = ~(holdings.HOLDS.T @ holdings.HOLDS)


def unread(spot):
    return Read(0.0, 0.0, bluffing=1.0, trust=0.0)


def best_answers(start, read=unread):
    """In pots, what each player wins with the best answer to the other, among the tree's sizes."""
    solved, _ = rounds.solve(start, (), read)
    (scores,) = boards.run_outs(start.board)
    ranges = np.frombuffer(start.ranges, np.float32).reshape(2, 1, -1)
    outcomes = np.stack([APART, APART * np.sign(scores[:, None] - scores)])
    referee = Solver(solved.tree.root, [Stage(list(ranges), outcomes)])
    referee.adopt({path: solved.chances(path) for path in solved.advice})
    return [referee.winnings(player, best=True) for player in (0, 1)]
