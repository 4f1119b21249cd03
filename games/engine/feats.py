"""Achievements that belong to one game, and the hands that are worth a place on a profile."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from games.engine.cards import Card
from games.engine.step import split_at
from wording import Phrase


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


@dataclass(frozen=True)
class Showpiece:
    """Cards of a seat's that the whole table saw. Never one that it held unseen."""

    #: Higher is better. It is stored, so a game must not change its scale.
    merit: int
    name: Phrase
    cards: list[Card]
    wild: str | None = None
