"""Tables for play before the flop. `parlour solve` rebuilds the file."""

from functools import cache
from pathlib import Path

import numpy as np

from games.engine.arrays import Array
from games.engine.holdem.bots.holdings import HIGH, LOW, STARTER, SUITED

FILE = Path(__file__).with_name("charts.npz")

#: The stacks, in big blinds, at which a hand is opened all in or not at all.
DEPTHS = range(2, 13)
MOST_BEHIND = 9

#: How much more of its equity a holding keeps through later betting, for its draws and sets.
PLAYABILITY = 0.09 * SUITED + np.select([HIGH == LOW, HIGH - LOW < 3], [0.06, 0.04]) + 0.004 * LOW


@cache
def _stored() -> dict[str, Array]:
    with np.load(FILE) as file:
        return {name: file[name].astype(np.float32) for name in file.files}


def equities() -> Array:
    """Of each starting hand against each other, all in."""
    return _stored()["equities"]


def promise() -> Array:
    """What each holding is worth to play: its equity against the hands that people play."""
    table = equities()[:, STARTER]
    alone = table.mean(axis=1)[STARTER]
    played = 1 + 6 * (alone > np.quantile(alone, 0.8))
    return np.asarray((table @ played / played.sum())[STARTER] * (1 + PLAYABILITY / 2))


def jams(depth: float, behind: int) -> Array:
    """How often each holding opens all in, with so many players still to act."""
    return np.asarray(_stored()["jams"][_row(depth), behind - 1, STARTER])


def calls(depth: float, behind: int, after_caller: int) -> Array:
    """How often each holding calls that jam, with `after_caller` players still to act."""
    return np.asarray(_stored()["calls"][_row(depth), behind - 1, after_caller, STARTER])


def _row(depth: float) -> int:
    return min(max(round(depth), DEPTHS[0]), DEPTHS[-1]) - DEPTHS[0]
