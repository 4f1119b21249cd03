from typing import Literal

import msgspec

from games.engine.cards import Card
from games.engine.places import Places
from games.engine.poker.names import phrase_for_name
from wording import Phrase

LAST_ORBIT = 10

_WILD_RANKS = "A23456789TJQK"


def wild_for(centre: int) -> str | None:
    """The rank that so many lives in the centre make wild."""
    return _WILD_RANKS[(centre - 1) % len(_WILD_RANKS)] if centre else None


class Shown(msgspec.Struct):
    seat: int
    cards: list[Card]
    hand_name: str
    hand_name_phrase: Phrase | None = None

    def __post_init__(self) -> None:
        self.hand_name_phrase = self.hand_name_phrase or phrase_for_name(self.hand_name)


class Ending(msgspec.Struct):
    cause: Literal["knock", "last_orbit", "nuclear"]
    #: Best first. After a Nuclear, only the hand that went off.
    hands: list[Shown]
    #: Lives lost, by seat.
    losses: list[int]
    #: What told the worst hand from an equal one.
    tie_break: Literal["wilds", "natural"] | None = None


class Hand(msgspec.Struct):
    #: By seat; empty for a seat that is out.
    cards: list[list[Card]]
    board: list[Card]
    wild: str | None
    button: int
    #: The seat that acted first. An orbit starts there, even once its player has left.
    first: int
    actor: int | None
    #: Each seat's last action.
    last: list[str | None]
    board_open: bool = False
    orbit: int = 1
    knocker: int | None = None
    ending: Ending | None = None


class State(msgspec.Struct):
    hand_no: int
    hand: Hand
    lives: list[int]
    places: Places
    centre: int = 0
    #: Lives that left the game with their players.
    out_of_play: int = 0
