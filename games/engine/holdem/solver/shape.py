"""A game as the solver takes it: a tree that both players see, and a bucket that each holds.

Between stages chance moves each player to a new bucket.
"""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from games.engine.arrays import Array


class End(NamedTuple):
    #: What the first player wins, as so much of each of the stage's `outcomes`.
    stakes: tuple[float, ...]


class Deal(NamedTuple):
    then: "Node"
    #: Won on the way, as at an `End`.
    stakes: tuple[float, ...] = ()


class Choice(NamedTuple):
    player: int
    branches: tuple["Node", ...]


Node: TypeAlias = End | Deal | Choice
#: The branches taken from the root.
Path: TypeAlias = tuple[int, ...]


class Stage(NamedTuple):
    #: For each player, the chance of each column given their column in the stage before. The
    #: first stage's one row is their range. Columns go by public card, and then by bucket.
    arrivals: Sequence[Array]
    #: By kind, the first player's bucket and the second's. The first kind is how often they meet.
    outcomes: Array
