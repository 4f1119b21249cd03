"""What a game is worth: time played, times place, times opposition. docs/rewards.md says why."""

import math
from collections.abc import Sequence
from datetime import datetime
from statistics import fmean

#: The most seconds that count for a decision: so few that stalling does not pay.
LONGEST_THOUGHT = 5
#: And for the wait before it, while others played.
LONGEST_WAIT = 15

#: Coins a second for a middling place, by who is across the table.
RATES = {"friend": 0.55, "easy": 0.55, "normal": 0.8, "hard": 1.0, "ranked": 1.3}


def seconds_played(start: datetime, decisions: Sequence[tuple[datetime, datetime]]) -> float:
    """Each decision is when the player was asked, and when they answered."""
    seconds, last = 0.0, start
    for asked, answered in decisions:
        seconds += min((asked - last).total_seconds(), LONGEST_WAIT)
        seconds += min((answered - asked).total_seconds(), LONGEST_THOUGHT)
        last = answered
    return seconds


def earned(
    seconds: float,
    place: int | None,
    rivals: Sequence[tuple[int, str]],
    weights: Sequence[int] = (),
) -> int:
    """`rivals` are each opponent's place and key in RATES. No place pays as a middling one."""
    by = weights if any(weights) else None
    # A shared place counts in full, or a second shared by five would pay less than a third.
    beaten = fmean([other >= place for other, _ in rivals], by) if place else 0.5
    opposition = fmean([RATES[kind] for _, kind in rivals], by)
    return math.ceil(seconds * (0.6 + 0.8 * beaten) * opposition)
