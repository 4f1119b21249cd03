import msgspec

from games.engine.floor import Stance
from games.engine.holdem.blinds import SMALL_BLINDS, level_of
from games.engine.holdem.hand import Award, Hand, Player
from games.engine.holdem.house_rules import Terms
from games.engine.places import EMPTY, Places

__all__ = ["Award", "Entrant", "Hand", "Player", "State"]


class Entrant(msgspec.Struct, omit_defaults=True):
    """Someone's part in the whole game, in whichever seats."""

    #: Their latest. None if it was empty at the start, and so they stand for nobody.
    seat: int | None
    bought: int
    #: The chips that they took off the table of an open-ended game.
    took: int = 0
    #: Their chips beyond the cap, where there is one.
    reserve: int = 0
    #: They have left an open-ended game, and may come back.
    stood_up: bool = False
    #: When they went out, and with what merit: greater is better. A rebuy wipes it out.
    exit: tuple[int, int] | None = None
    #: Their exit is final, so they have a place.
    out: bool = False
    #: They were not in the latest hand.
    arriving: bool = False
    #: They came late, and have yet to be dealt in.
    new: bool = False
    owes_blind: bool = False
    stance: Stance = Stance()


class State(msgspec.Struct):
    #: 0 unless the blinds rise by hands.
    hands_per_level: int
    hand_no: int
    hand: Hand
    #: By seat. It follows from `entrants`.
    places: Places
    #: Chips that left the game with their players.
    out_of_play: int = 0
    #: The schedule that the game started with.
    small_blinds: tuple[int, ...] = SMALL_BLINDS
    terms: Terms = Terms()
    entrants: list[Entrant] = []
    #: By seat, the number of the last entrant to have sat there, unless they sit elsewhere.
    holders: list[int | None] = []
    #: The level, unless it goes by this table's hands.
    timed_level: int = 1
    #: To rebuys and latecomers.
    entry_open: bool = False
    last_hand: bool = False

    def __post_init__(self) -> None:
        if not self.entrants:
            self.entrants = list(map(self._first_entrant, range(len(self.places))))
            self.holders = [entrant.seat for entrant in self.entrants]

    def _first_entrant(self, seat: int) -> Entrant:
        place = self.places[seat]
        if place == EMPTY:
            return Entrant(None, 0)
        return Entrant(seat, self.terms.stack, exit=(-place, 0) if place else None, out=bool(place))

    @property
    def level(self) -> int:
        per_level = 0 if self.terms.directed else self.hands_per_level
        return level_of(self.hand_no, per_level) if per_level else self.timed_level

    def holder(self, seat: int) -> Entrant:
        number = self.holders[seat]
        assert number is not None
        return self.entrants[number]

    def chips(self, seat: int) -> int:
        """Those that it has yet to bet, in this hand or a later one."""
        return self.hand.players[seat].stack + (self.holder(seat).reserve if self.terms.cap else 0)

    def field(self) -> list[Entrant]:
        """Everyone who has played."""
        return [entrant for entrant in self.entrants if entrant.seat is not None]
