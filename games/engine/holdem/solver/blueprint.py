"""What seeing a flop is worth, which is where a solve before the flop stops.

`parlour solve` rebuilds the file.
"""

from functools import cache
from pathlib import Path

import numpy as np

from games.engine.arrays import Array

FILE = Path(__file__).with_name("blueprint.npz")

#: Chips behind, in pots: from a pot raised three times to a limped one, or from 4 big blinds to 50.
DEPTHS = (1.5, 4.0, 10.0, 24.0)


@cache
def surpluses() -> Array:
    """By depth and both starting hands, the pots that the first to act wins beyond their equity."""
    with np.load(FILE) as file:
        return np.asarray(file["surpluses"], np.float32)


def blend(depth: float) -> list[float]:
    """How much of each of the `surpluses` there is at this depth. All in, there is none."""
    return [float(np.interp(depth, (0, *DEPTHS), own)) for own in np.eye(len(DEPTHS) + 1)[1:]]
