import msgspec

from games.engine.holdem.blinds import SMALL_BLINDS
from games.engine.holdem.hand import Award, Hand, Player
from games.engine.places import Places

__all__ = ["Award", "Hand", "Player", "State"]


class State(msgspec.Struct):
    hands_per_level: int
    hand_no: int
    hand: Hand
    places: Places
    #: Chips that left the game with their players.
    out_of_play: int = 0
    #: The schedule that the game started with.
    small_blinds: tuple[int, ...] = SMALL_BLINDS
