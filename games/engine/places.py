"""Finishing places, filled from the worst up. None marks a seat that is still in."""

from collections.abc import Mapping
from typing import TypeAlias

Places: TypeAlias = list[int | None]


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
