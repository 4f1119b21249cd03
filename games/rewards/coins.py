"""What a game is worth: time played, times place, times opposition. docs/rewards.md says why."""

import math
from collections.abc import Sequence
from datetime import datetime
from itertools import pairwise
from statistics import fmean

#: A decision counts for the time since the player's last one, up to this.
LONGEST_THOUGHT = 20

#: Coins a second for a middling place, by who is across the table.
RATES = {"friend": 0.55, "easy": 0.55, "normal": 0.8, "hard": 1.0, "ranked": 1.3}


def seconds_played(start: datetime, decisions: Sequence[datetime]) -> float:
    gaps = (later - earlier for earlier, later in pairwise([start, *decisions]))
    return sum(min(gap.total_seconds(), LONGEST_THOUGHT) for gap in gaps)


def earned(seconds: float, place: int, rivals: Sequence[tuple[int, str]]) -> int:
    """`rivals` are each opponent's place and key in RATES."""
    beaten = fmean((other > place) + (other == place) / 2 for other, _ in rivals)
    return math.ceil(seconds * (0.6 + 0.8 * beaten) * fmean(RATES[kind] for _, kind in rivals))
