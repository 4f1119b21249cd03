"""The solver's exploitability on the rivers of recorded hands that two players reached.

python -m tests.benchmarks.rivers FILE.phhs
"""

import sys
from itertools import islice
from pathlib import Path

import numpy as np

from games.engine.holdem.bots import duel
from games.engine.holdem.bots.ranges import Reading
from games.engine.holdem.phh import decisions
from tests.support.rivers import best_answers

RIVERS = 200


def leaks(record):
    """In pots: by the solver alone, and what Hard adds by taking a stranger for a casual player."""
    for sight, _ in decisions.decisions(record):
        seat = sight.view.seat
        reading = Reading(sight.seen, sight.view.board, seat)
        if len(reading.board) == 5 and duel.can_start(reading.betting.spot(seat)):
            start = duel.Duel(reading, seat).round
            rival = 1 - start.player
            alone = best_answers(start)
            presuming = best_answers(start, reading.habits[reading.betting.live[rival]].read)
            return sum(alone) / 2, presuming[rival] - alone[rival]
    return None


def main():
    found = np.array(
        list(islice(filter(None, map(leaks, decisions.records(Path(sys.argv[1])))), RIVERS))
    )
    for name, each in zip(("The solver alone", "More, against a stranger"), found.T, strict=True):
        print(f"{name}: mean {each.mean():.2%} of the pot, worst {each.max():.2%}, of {len(each)}")


if __name__ == "__main__":
    main()
