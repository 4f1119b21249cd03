"""What sets one bot's play apart from another's at the same level."""

from typing import NamedTuple

from games.engine.game import Sight
from games.engine.holdem.view import View


class Style(NamedTuple):
    #: From -1 to 1: how many hands it plays, and how readily it raises and bluffs.
    looseness: float = 0.0
    boldness: float = 0.0


STYLES = (Style(-1, -0.6), Style(-0.6, 1), Style(), Style(1, -1), Style(1, 1))


def of(sight: Sight[View]) -> Style:
    return Style() if sight.character is None else STYLES[sight.character % len(STYLES)]
