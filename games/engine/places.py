"""Finishing places, filled from the worst up. None marks a seat that is still in."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

Places: TypeAlias = list[int | None]

#: In place of a place, for a seat that nobody has.
EMPTY = 0


class Standing(NamedTuple):
    """How one entrant stands. The first are numbered as their seats, and latecomers after them."""

    place: int | None
    score: int
    #: The chips that they were given, at first and since, in a game that sells them.
    bought: int = 0
    #: Whether they could buy their way back from a loss, so that their place proves little.
    bought_back: bool = False


def bought_into(standings: list[Standing], seats: int) -> bool:
    """Whether chips could come into the game after it began, as a top-up, rebuy or late entry."""
    return len(standings) > seats or any(each.bought_back for each in standings)


def still_in(places: Places) -> list[int]:
    return [seat for seat, place in enumerate(places) if place is None]


def put_out(places: Places, merit: Mapping[int, int]) -> None:
    """Give these seats the worst open places: more merit is better, and equals share one."""
    survivors = places.count(None) - len(merit)
    for seat, own in merit.items():
        places[seat] = survivors + 1 + sum(other > own for other in merit.values())


def crown_survivor(places: Places) -> bool:
    """If one seat is left in, give it first place and say so."""
    left = still_in(places)
    if len(left) == 1:
        places[left[0]] = 1
    return len(left) == 1
