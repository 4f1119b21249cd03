"""A player's figures beside Hard's, and the leak that the gaps point to."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from games.engine.arena.figures import win_interval
from games.engine.figures import tally
from games.engine.figures.scorebook import Figure, Leak, Scorebook
from games.engine.figures.tally import Sum, Tally

#: With fewer chances than this, nothing is made of a figure.
FEWEST = 30


class Rate(NamedTuple):
    """With its 95% interval."""

    rate: float
    low: float
    high: float

    @classmethod
    def of(cls, marked: Sum) -> "Rate":
        return cls(marked.total / marked.marks, *win_interval(marked.total, int(marked.marks)))


@dataclass(frozen=True)
class Reading:
    figure: Figure
    times: int
    chances: int
    #: None until there has been a chance.
    own: Rate | None
    hard: Rate | None

    @property
    def lacks(self) -> int:
        return max(0, FEWEST - self.chances)

    @property
    def gap(self) -> float:
        """How far the player's interval lies above Hard's, or below it. 0 if they meet."""
        if self.lacks or not (self.own and self.hard):
            return 0
        return max(0, self.own.low - self.hard.high) + min(0, self.own.high - self.hard.low)

    @property
    def leak(self) -> Leak | None:
        if not self.gap:
            return None
        return self.figure.too_high if self.gap > 0 else self.figure.too_low


def readings(book: Scorebook, own: Tally) -> list[Reading]:
    found = []
    for figure in book.figures:
        marked = tally.overall(own, figure.key)
        hard = _blended(tally.by_size(_hards(book.hards_file), figure.key), own, figure.key)
        rate = Rate.of(marked) if marked.marks else None
        found.append(Reading(figure, int(marked.total), int(marked.marks), rate, hard))
    return found


def worst(found: Iterable[Reading]) -> Reading | None:
    """The leak that has come up most often, counting only what chance cannot explain."""
    leaking = (each for each in found if each.leak)
    return max(leaking, key=lambda each: abs(each.gap) * each.chances, default=None)


@cache
def _hards(file: Path) -> Tally:
    measured: Tally = json.loads(file.read_bytes())["tally"]
    return measured


def _blended(hard: Mapping[int, Sum], own: Tally, key: str) -> Rate | None:
    """Hard's rate had its chances come at the sizes of table that the player's did."""
    played = tally.by_size(own, key)
    if not (hard and played):
        return None
    # Between measured sizes a rate goes by one over the size, as a seat's share of the wins does.
    sizes = sorted(hard, reverse=True)
    known, wanted = [1 / size for size in sizes], [1 / size for size in played]
    weights = [each.marks for each in played.values()]
    columns = zip(*(Rate.of(hard[size]) for size in sizes), strict=True)
    return Rate(
        *(float(np.average(np.interp(wanted, known, each), weights=weights)) for each in columns)
    )
