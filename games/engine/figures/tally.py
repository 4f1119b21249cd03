"""Marks added up, in a form that is stored as it is and never grows with the number of games."""

from collections.abc import Iterable
from math import sqrt
from typing import NamedTuple, TypeAlias

from games.engine.figures.scorebook import Events, Scorebook

#: By key and then by the number of players, a Sum's three fields.
Tally: TypeAlias = dict[str, dict[str, list[float]]]


class Sum(NamedTuple):
    marks: float = 0
    total: float = 0
    squares: float = 0

    @property
    def beyond_chance(self) -> bool:
        """Whether the total is two standard errors from nothing."""
        return abs(self.total) > 2 * sqrt(self.squares)


def single(key: str, players: int, value: float) -> Tally:
    # Adding nothing makes a number of True or False.
    return {key: {str(players): [1, value + 0, value * value]}}


def add(tally: Tally, more: Tally) -> None:
    for key, sizes in more.items():
        sums = tally.setdefault(key, {})
        for size, (marks, total, squares) in sizes.items():
            old = sums.get(size, (0, 0, 0))
            sums[size] = [old[0] + marks, old[1] + total, old[2] + squares]


def added(tallies: Iterable[Tally]) -> Tally:
    found: Tally = {}
    for each in tallies:
        add(found, each)
    return found


def of_hands(book: Scorebook, hands: Iterable[Events], seat: int) -> Tally:
    return added(
        single(key, book.players(hand), value)
        for hand in hands
        for key, value in book.mark(hand, seat)
    )


def by_size(tally: Tally, key: str) -> dict[int, Sum]:
    return {int(size): Sum(*sums) for size, sums in tally.get(key, {}).items()}


def overall(tally: Tally, key: str) -> Sum:
    return Sum(*map(sum, zip(*tally.get(key, {}).values(), strict=True)))
