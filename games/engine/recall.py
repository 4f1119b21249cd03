"""A seat's turn as it is handed to a thinker, which may be another process."""

import logging
import random
from typing import Any, NamedTuple

import msgspec

from games.engine import moves
from games.engine.game import Action, Appraisal, Level, Sight
from games.engine.registry import GAMES
from games.engine.step import Event

logger = logging.getLogger(__name__)

_steps = msgspec.json.Decoder(list[tuple[int, list[Event]]])


def steps_in(logged: str) -> list[tuple[int, list[Event]]]:
    """Oldest first."""
    return sorted(_steps.decode(logged), key=lambda step: step[0])


class Recall(NamedTuple):
    """The log is left as text, since reading it is most of the work of a simple decision."""

    game: str
    view: Any
    legal: list[Action]
    #: Turns with their events, the hidden ones too. Give out only the `sight`.
    logged: str
    seat: int
    #: The first turn at which the seat was this player's.
    since: int
    rng: random.Random
    character: int | None = None
    hurried: bool = False

    @property
    def sight(self) -> Sight[Any]:
        seen = [
            event.body
            for turn, events in steps_in(self.logged)
            for event in events
            if event.reaches(self.seat if turn >= self.since else None)
        ]
        return Sight(self.view, self.legal, seen, self.rng, self.character, self.hurried)


def decide(recall: Recall, level: Level) -> Action | None:
    """None if the bot fails."""
    try:
        return moves.permitted(recall.legal, GAMES[recall.game].minds.bots[level](recall.sight))
    except Exception:
        logger.exception("A bot failed at %s", recall.game)
        return None


def appraise(recall: Recall, also: Action | None = None) -> Appraisal:
    return GAMES[recall.game].minds.appraise(recall.sight, also)
