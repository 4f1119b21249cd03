"""Lays a run of ratings out for templates/lobby/chart.html."""

from collections.abc import Sequence
from typing import Any

from accounts.tiers import FLOORS

WIDTH, HEIGHT = 300, 100

_MARGIN = 25


def rating_chart(ratings: Sequence[int]) -> dict[str, Any] | None:
    if len(ratings) < 2:
        return None
    low, high = min(ratings) - _MARGIN, max(ratings) + _MARGIN

    def y(rating: int) -> float:
        return round(HEIGHT * (high - rating) / (high - low), 1)

    step = WIDTH / (len(ratings) - 1)
    return {
        "points": " ".join(f"{at * step:.1f},{y(rating)}" for at, rating in enumerate(ratings)),
        "last_y": y(ratings[-1]),
        "floors": [
            (tier.label, floor, y(floor)) for tier, floor in FLOORS.items() if low < floor < high
        ],
        "first": ratings[0],
        "last": ratings[-1],
        "games": len(ratings) - 1,
    }
