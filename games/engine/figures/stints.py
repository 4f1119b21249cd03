"""A player's time in a seat, as it is handed to a thinker to count."""

import logging
from typing import NamedTuple

from games.engine import recall
from games.engine.figures import tally
from games.engine.figures.scorebook import Events
from games.engine.figures.tally import Tally
from games.engine.registry import GAMES
from games.engine.step import split_at

logger = logging.getLogger(__name__)

_TAKEN = {"kind": "taken for them"}


class Stint(NamedTuple):
    game: str
    seat: int
    #: Turns with their events, as in a Recall.
    logged: str
    #: The turns at which a stand-in, the clock or the dealer moved for the seat.
    taken: frozenset[int]


def count(stint: Stint) -> Tally:
    """A hand with a move that was not theirs is left out whole, as its outcome is not theirs."""
    book = GAMES[stint.game].scorebook
    if book is None:
        return {}
    try:
        hands = split_at(book.opener, _seen(stint))
        return tally.of_hands(book, (hand for hand in hands if _TAKEN not in hand), stint.seat)
    except Exception:
        # It would fail again, and hold up every game behind it.
        logger.exception("The hands of a game of %s could not be counted", stint.game)
        return {}


def _seen(stint: Stint) -> Events:
    seen: Events = []
    for turn, events in recall.steps_in(stint.logged):
        if turn in stint.taken:
            seen.append(_TAKEN)
        seen += [event.body for event in events if event.reaches(stint.seat)]
    return seen
