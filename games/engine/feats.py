"""Achievements that belong to one game."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from games.engine.step import split_at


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
        return [replace(self, events=hand) for hand in split_at(kind, self.events)]


@dataclass(frozen=True)
class Feat:
    key: str
    name: str
    goal: str
    gems: int
    done: Callable[[Story], bool]
    #: True if a willing opponent could hand it over, so that it does not count among friends.
    contested: bool = True
