"""What a card room's floor staff see to between hands: seats, chips, and the level.

A game in which people only sit down and play has the default, which allows none of it.
"""

from typing import Any, Generic, NamedTuple, TypeVar

import msgspec

from games.engine.options import Option, Options
from games.engine.refusal import Refusal
from games.engine.step import Step
from wording import N_, _

S = TypeVar("S", bound=msgspec.Struct)

#: For a game's `house_rules`, if it can start with seats to spare.
EMPTY_SEATS = Option(
    "empty_seats",
    N_("Empty seats"),
    {"computer": N_("Computer"), "free": N_("Stay free")},
    None,
    hint=N_("Usually free only in a ring game"),
    house_rule=True,
)


class Chips(msgspec.Struct, frozen=True):
    """How many may be bought."""

    min: int
    max: int
    usual: int


class Stance(msgspec.Struct, frozen=True):
    """How a player wants to be dealt to."""

    out: bool = False
    #: For the big blind, sooner than post one that they owe.
    wait: bool = False
    straddle: bool = False


class Structure(NamedTuple):
    """What a tournament's director needs of its rules."""

    stack: int
    #: The length of a level, in one or the other. Both are 0 if there is only one level.
    level_seconds: int
    level_hands: int
    #: How many levels allow rebuys and late entry.
    entry_levels: int


class Floor(Generic[S]):
    def is_ring(self, options: Options) -> bool:
        """Whether people come and go with their chips, until the host ends the game."""
        return False

    def is_usual(self, options: Options) -> bool:
        """False if the house rules could make an achievement cheap."""
        return True

    def fills_seats(self, options: Options) -> bool:
        """Whether, among friends, bots take the empty seats at the start."""
        return True

    def has_straddle(self, options: Options) -> bool:
        return False

    def entrant(self, state: S, seat: int) -> int | None:
        """The number, in the standings, of whoever last sat there."""
        return seat

    def free_seats(self, state: S) -> list[int]:
        """Those in which a newcomer may start."""
        return []

    def buy_in(self, state: S, entrant: int | None) -> Chips | None:
        """What a newcomer, or this entrant coming back, may sit down with."""
        return None

    def top_up(self, state: S, seat: int) -> Chips | None:
        """What this seat may add for the next deal."""
        return None

    def broke(self, state: S, seat: int) -> bool:
        """Whether it has lost its chips, and is still in only because it may buy more."""
        return False

    def stance(self, state: S, seat: int) -> Stance | None:
        """None where nobody may sit out."""
        return None

    def may_show(self, state: S, seat: int) -> bool:
        return False

    def can_deal(self, state: S) -> bool:
        """At a break, whether there are players enough for another hand."""
        return True

    def is_last_hand(self, state: S) -> bool:
        return False

    def level(self, state: S) -> tuple[int, int] | None:
        """Where levels go by the clock: this one's number, from 1, and the seconds in each."""
        return None

    def carry_out(self, state: S, seat: int | None, request: dict[str, Any], step: Step) -> None:
        """Change the state, or refuse. A request's `kind` is one of these.

        At any time: `end`, or `decline` (with `latecomer`, if the game must go on for one).
        At a break: `enter` (with `entrant` and `chips`), `buy` (`chips`), `stance` (a
        Stance's fields), `level` (`level`), `show` or, in a tournament, `move_out`.
        """
        raise Refusal("illegal", _("This game has no such thing."))

    # The rest are asked only of a game that has tournaments.

    has_tournaments = False

    def directed(self, rules: dict[str, Any]) -> dict[str, Any]:
        """These rules for one table of many. It starts empty, places nobody and never ends."""
        raise NotImplementedError

    def structure(self, rules: dict[str, Any]) -> Structure:
        raise NotImplementedError

    def stakes(self, rules: dict[str, Any], level: int) -> dict[str, Any]:
        """What a lobby shows of this level."""
        raise NotImplementedError

    def level_number(self, state: S) -> int:
        raise NotImplementedError

    def next_to_move(self, state: S) -> int | None:
        """At a break, the seat whose player goes if the table has too many."""
        raise NotImplementedError

    def seats_to_fill(self, state: S) -> list[int]:
        """The free ones, in the order in which those who are moved here take them."""
        raise NotImplementedError
