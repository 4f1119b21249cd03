"""Achievements that belong to one game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Story:
    """A finished game, from one seat."""

    seat: int
    seats: int
    won: bool
    #: Every event that the seat saw, in order.
    events: list[dict[str, Any]]

    def own(self, kind: str) -> list[dict[str, Any]]:
        return [each for each in self.events if each["kind"] == kind and each["seat"] == self.seat]

    def split(self, kind: str) -> list["Story"]:
        """A story for each hand, where an event of this kind begins one."""
        starts = [at for at, event in enumerate(self.events) if event["kind"] == kind]
        return [
            Story(self.seat, self.seats, self.won, self.events[start:end])
            for start, end in zip(starts, [*starts[1:], None], strict=True)
        ]


@dataclass(frozen=True)
class Feat:
    key: str
    name: str
    goal: str
    gems: int
    done: Callable[[Story], bool]
    #: True if a willing opponent could hand it over, so that it does not count among friends.
    contested: bool = True
