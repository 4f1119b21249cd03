"""What a game's daily deal is: a short sitting, and how it is scored."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from games.engine.options import Options


@dataclass(frozen=True)
class DailyTerms:
    #: With "seats". They are not checked, so they may have one that no host is offered.
    options: Options
    #: Enough for about five minutes.
    hands: int
    #: A seat's result, from the seat, the game's last `scores` and the events that all could see.
    score: Callable[[int, list[int], list[dict[str, Any]]], int]
    #: What one of that is called, and several.
    unit: str
    units: str
    #: Whether it is a gain or a loss, and so is written with its sign.
    signed: bool
    #: The least score in each band of the day's spread. A signed one has a band below them.
    bands: tuple[int, ...]
    #: The sitting and its score, in a sentence or two.
    summary: str
