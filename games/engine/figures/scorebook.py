"""What a game counts of a player's hands, and what it says of each count."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

#: By a figure's key: whether the player took a chance, or by a line's, what they gained.
Marks: TypeAlias = Iterator[tuple[str, float]]
Events: TypeAlias = list[dict[str, Any]]


@dataclass(frozen=True)
class Leak:
    name: str
    advice: str


@dataclass(frozen=True)
class Figure:
    """How often something happens, out of the chances for it."""

    key: str
    name: str
    meaning: str
    #: What one chance is, in the plural.
    chances: str
    #: What it means to be clearly above or below Hard, where that is a fault.
    too_high: Leak | None = None
    too_low: Leak | None = None


@dataclass(frozen=True)
class Gain:
    """What each hand adds to a running total."""

    key: str
    name: str
    meaning: str
    unit: str
    #: The key of the same gain with the luck taken out, where the game can tell.
    adjusted: str | None = None


@dataclass(frozen=True)
class Scorebook:
    #: The kind of event that begins a hand.
    opener: str
    #: How many were dealt into a hand.
    players: Callable[[Events], int]
    #: One seat's marks for a hand. None if it was not dealt in, or the hand was cut short.
    mark: Callable[[Events, int], Marks]
    gain: Gain
    figures: tuple[Figure, ...]
    #: The sizes of table at which `parlour figures` measures Hard, and the file that it writes.
    sizes: tuple[int, ...]
    hards_file: Path
    #: Whatever else a reader must know of what is counted.
    note: str = ""
