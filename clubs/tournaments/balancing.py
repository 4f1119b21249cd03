"""Who goes where, so that no two tables differ by more than one player."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Plan(NamedTuple):
    #: The others have room for all of its players.
    breaks: bool
    #: A table for each player who goes, in turn.
    destinations: list[str]


def share_out(players: Sequence[T], seats: int) -> list[Sequence[T]]:
    """Over the fewest tables that hold them."""
    count = math.ceil(len(players) / seats)
    return [players[first::count] for first in range(count)]


def plan(sizes: Mapping[str, int], table_id: str, seats: int) -> Plan:
    """For this table, which is between hands. `sizes` has every table that has players."""
    others = {each: size for each, size in sizes.items() if each != table_id}
    here, breaks = sizes.get(table_id, 0), sum(sizes.values()) <= len(others) * seats
    destinations: list[str] = []
    while here and others:
        smallest = min(others, key=others.__getitem__)
        if not breaks and here - others[smallest] < 2:
            break
        destinations.append(smallest)
        here, others[smallest] = here - 1, others[smallest] + 1
    return Plan(breaks, destinations)


def for_latecomer(sizes: Mapping[str, int], seats: int) -> str | None:
    """None if every table is full."""
    with_room = [each for each, size in sizes.items() if size < seats]
    return min(with_room, key=sizes.__getitem__, default=None)
