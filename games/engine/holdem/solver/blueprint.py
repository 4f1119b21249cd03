"""What seeing a flop is worth, which is where a solve before the flop stops.

`parlour solve` rebuilds the file.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from games.engine.arrays import Array

FILE = Path(__file__).with_name("blueprint.npz")

#: Chips behind, in pots: from a pot raised three times to a limped one.
DEPTHS = (1.5, 5.0, 20.0)
#: The share of all hands that a player has. Kings are paid far more by someone who expects less.
WIDTHS = (0.05, 0.18, 0.7)


class Flop(NamedTuple):
    """A way of reaching it."""

    depth: float
    #: By player, roughly how much of their range comes this way.
    shares: tuple[float, ...]


def surpluses(flops: Sequence[Flop], widths: Array) -> Array:
    """By flop and both starting hands, the pots that the first to act wins beyond their equity."""
    blends = np.zeros((len(flops), len(DEPTHS), len(WIDTHS), len(WIDTHS)), np.float32)
    for blend, (depth, shares) in zip(blends, flops, strict=True):
        first, second = (_blend(width, WIDTHS) for width in widths * shares)
        # All in, there is none.
        deep = _blend(depth, DEPTHS) * min(1, depth / DEPTHS[0])
        blend[:] = np.einsum("i,j,k", deep, first, second)
    return np.tensordot(blends, _stored(), 3)


@cache
def _stored() -> Array:
    with np.load(FILE) as file:
        return np.asarray(file["surpluses"], np.float32)


def _blend(value: float, marks: tuple[float, ...]) -> Array:
    """How much of each mark makes this value."""
    return np.array([np.interp(np.log(value), np.log(marks), own) for own in np.eye(len(marks))])
