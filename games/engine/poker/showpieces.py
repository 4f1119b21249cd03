"""A poker hand as a profile shows it."""

from games.engine.cards import Card
from games.engine.feats import Showpiece
from games.engine.poker.names import hand_phrase
from games.engine.poker.ranking import strength

#: A strength is a category and up to five ranks, each less than this.
_BASE = 15


def showpiece(five: list[Card], wild: str | None = None) -> Showpiece:
    ranked = strength(five, wild)
    merit = sum(part * _BASE ** (5 - at) for at, part in enumerate(ranked))
    return Showpiece(merit, hand_phrase(ranked), five, wild)
