"""Works out the charts: all-in equities by sampling, and push/fold by fictitious play."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np

from games.engine.arrays import Array, shuffles
from games.engine.holdem.bots import charts, holdings

_BOARDS_A_BATCH = 200

#: By holding, which starting hand it is.
_IS = np.eye(169)[holdings.STARTER]
_APART = ~(holdings.HOLDS.T @ holdings.HOLDS)


def write_charts(path: Path, batches: Iterable[int]) -> None:
    equities = all_in_equities(batches)
    most = charts.MOST_BEHIND
    jams = np.zeros((len(charts.DEPTHS), most, 169))
    calls = np.zeros((len(charts.DEPTHS), most, most, 169))
    for row, depth in enumerate(charts.DEPTHS):
        for behind in range(1, most + 1):
            jams[row, behind - 1], calls[row, behind - 1, :behind] = push_fold(
                equities, depth, behind
            )
    np.savez_compressed(
        path,
        equities=equities.astype(np.float16),
        jams=jams.astype(np.float16),
        calls=calls.astype(np.float16),
    )


def all_in_equities(batches: Iterable[int]) -> Array:
    """Plays every two holdings against each other on random boards. A batch's number seeds it."""
    wins, met = np.zeros(_APART.shape), np.zeros(_APART.shape)
    for seed in batches:
        boards = shuffles(np.arange(52), _BOARDS_A_BATCH, np.random.default_rng(seed))[:, :5]
        scores = holdings.scores(boards)
        beats = np.zeros(_APART.shape, np.uint8)
        for row in scores:
            beats += (row[:, None] > np.where(row, row, row.max())).view(np.uint8)
        dealt = (scores > 0).astype(np.float32)
        wins += beats
        met += dealt.T @ dealt
    lead = _IS.T @ ((wins - wins.T) * _APART) @ _IS
    return np.asarray(0.5 + 0.5 * lead / (_IS.T @ (met * _APART) @ _IS))


def push_fold(
    equities: Array, depth: float, behind: int, rounds: int = 3000
) -> tuple[Array, Array]:
    """How often each starting hand jams first in, and calls from each seat, the big blind first.

    Everyone has `depth` big blinds. Once one player has called, the rest are taken to fold.
    """
    posted = np.array([1, 0.5, *[0] * (behind - 1)])
    pots = 2 * depth + 1.5 - posted[:-1] - posted[-1]
    deals = holdings.starter_deals()
    meets = deals / deals.sum(axis=1, keepdims=True)
    takes = meets * equities
    jams, calls = np.ones(169), np.ones((behind, 169))
    for count in range(1, rounds + 1):
        called = calls @ meets.T
        showdowns = pots[:, None] * (calls @ takes.T) - depth * called
        jam_gain = np.full(169, 1.5 - posted[-1])
        for seat in range(behind):
            jam_gain = showdowns[seat] + (1 - called[seat]) * jam_gain
        call_gain = pots[:, None] * (takes @ jams) / (meets @ jams) - depth
        # Later answers count for more, which forgets the wild early ones sooner.
        jams += ((jam_gain > -posted[-1]) - jams) * 2 / (count + 2)
        calls += ((call_gain > -posted[:-1, None]) - calls) * 2 / (count + 2)
    return jams, calls


def share_of_hands(chart: Array) -> float:
    return float(chart[holdings.STARTER].mean())
