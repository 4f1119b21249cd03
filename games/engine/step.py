from itertools import pairwise
from typing import Any

import msgspec

from games.engine.cards import Card, Shuffle


class Event(msgspec.Struct, frozen=True):
    #: What happened: a "kind" and its details.
    body: dict[str, Any]
    #: The one seat that may know of it, or None for everybody.
    audience: int | None

    def reaches(self, seat: int | None) -> bool:
        return self.audience is None or self.audience == seat


class Step:
    """Hands a game its decks during one step, and takes down what happens in it."""

    def __init__(self, shuffle: Shuffle) -> None:
        self._shuffle = shuffle
        self.decks: list[list[Card]] = []
        self.events: list[Event] = []
        #: Seconds that people need to take this step in, at normal pace.
        self.linger = 0.0
        #: Set at the start to reseat the players: the old seat number of each new seat.
        self.seating: list[int] | None = None

    def shuffle(self) -> list[Card]:
        deck = self._shuffle()
        self.decks.append(list(deck))
        # It marks which deck the cards in the events that follow come from.
        self.announce("shuffle")
        return list(deck)

    def announce(self, kind: str, /, **details: object) -> None:
        self._tell(None, kind, details)

    def whisper(self, seat: int, kind: str, /, **details: object) -> None:
        self._tell(seat, kind, details)

    def _tell(self, audience: int | None, kind: str, details: dict[str, object]) -> None:
        # to_builtins copies, so later changes to the state cannot rewrite an event.
        self.events.append(Event({"kind": kind, **msgspec.to_builtins(details)}, audience))


def split_at(kind: str, events: list[dict[str, Any]]) -> list[list[dict[str, Any]]]:
    """A run for each event of this kind, which begins it. Whatever comes before is dropped."""
    starts = [at for at, event in enumerate(events) if event["kind"] == kind]
    return [events[start:end] for start, end in pairwise([*starts, len(events)])]
