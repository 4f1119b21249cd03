"""A recorded hand as its players saw it, for asking a bot or the coach about it."""

import random
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from games.engine.game import Action, Sight
from games.engine.holdem import betting
from games.engine.holdem.phh import reading
from games.engine.holdem.phh.playing import Replay
from games.engine.holdem.phh.reading import HistoryError, Record
from games.engine.holdem.state import Hand, State
from games.engine.holdem.view import View, view
from games.engine.step import Event, Step


@dataclass(frozen=True)
class Position:
    """A moment of a hand."""

    hand: Hand
    events: list[Event]

    def sight(self) -> Sight[View]:
        """The actor's, with no earlier hands to recall."""
        hand, seat = self.hand, self.hand.actor
        assert seat is not None
        state = State(0, 1, hand, [None] * len(hand.players), small_blinds=(hand.small_blind,))
        seen = [event.body for event in self.events if event.reaches(seat)]
        # Seeded by what the seat knows, so that it repeats and owes nothing to a hidden card.
        return Sight(view(state, seat), betting.legal(hand, seat), seen, random.Random(str(seen)))

    def after(self, action: Action) -> "Position":
        """Had the actor done this. No card is dealt, so it has no actor if the round closes."""
        hand, step = deepcopy(self.hand), Step(list)
        assert hand.actor is not None
        betting.act(hand, hand.actor, action, step)
        return Position(hand, self.events + step.events)


def records(path: Path) -> list[Record]:
    """Every hand of a file. The first that cannot be played raises HistoryError."""
    found = []
    text = reading.decode(path.read_bytes())
    for name, fields in reading.hands(text, several=path.suffix.lower() != ".phh"):
        try:
            if isinstance(fields, HistoryError):
                raise fields
            found.append(reading.record(fields))
            face_up(found[-1])
        except HistoryError as error:
            raise HistoryError(f"hand {name}: {error}" if name else str(error)) from None
    return found


def decisions(record: Record) -> Iterator[tuple[Sight[View], Action]]:
    """Each turn of a player whose cards are known, with what they did."""
    return ((position.sight(), action) for position, action in positions(record))


def positions(record: Record) -> Iterator[tuple[Position, Action]]:
    replay = Replay(record)
    for line in replay.lines:
        acts = line.verb in ("f", "cc", "cbr") and line.seat == replay.hand.actor
        if acts and replay.knows_cards(line.seat):
            yield Position(deepcopy(replay.hand), _events(replay)), replay.action(line)
        replay.play(line)


def face_up(record: Record) -> list[dict[str, Any]]:
    """The events of all its betting, with every seat's cards that are known."""
    replay = Replay(record)
    for line in replay.lines:
        replay.play(line)
    if replay.hand.actor is not None:
        raise HistoryError("the hand is unfinished")
    return [event.body for event in _events(replay)]


def _events(replay: Replay) -> list[Event]:
    hand = replay.hand
    start = {
        "kind": "hand",
        "hand_no": 1,
        "button": hand.button,
        "blinds": [hand.small_blind, hand.big_blind],
        "risen": False,
        "stacks": [player.starting_stack for player in hand.players],
    }
    known = (
        event
        for event in replay.step.events
        if event.audience is None or replay.knows_cards(event.audience)
    )
    return [Event(start, None), *known]
