"""From bouts to rates and their 95% intervals."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist
from typing import Any

import numpy as np

_Z = NormalDist().inv_cdf(0.975)


def win_interval(wins: float, games: int) -> tuple[float, float]:
    """Wilson's. It takes games as independent, so mirrored deals only make it cautious."""
    middle = (wins + _Z**2 / 2) / (games + _Z**2)
    half = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return max(0.0, middle - half), min(1.0, middle + half)


def share(times: int, chances: int) -> dict[str, Any]:
    rate, interval = (times / chances, win_interval(times, chances)) if chances else (None, None)
    return {"times": times, "chances": chances, "rate": rate, "ci95": interval}


def mean_interval(means: list[float]) -> tuple[float, float]:
    """Over bouts, as the hands of one share their cards and the bots' memory."""
    freedom = len(means) - 1
    # The first terms of Student's t, which is near enough from ten bouts up.
    t = _Z + (_Z**3 + _Z) / (4 * freedom) + (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / (96 * freedom**2)
    mean, half = float(np.mean(means)), t * float(np.std(means, ddof=1)) / sqrt(len(means))
    return mean - half, mean + half


def smoothed(sizes: Sequence[int], values: Sequence[float]) -> list[float]:
    """The nearest line in the logarithm of the size, so that the sizes pool their games."""
    logs = np.log(sizes)
    return [float(each) for each in np.polyval(np.polyfit(logs, values, 1), logs)]


def mean_ms(seconds: list[float]) -> float:
    return round(1000 * float(np.mean(seconds)), 2) if seconds else 0.0


def p99_ms(seconds: list[float]) -> float:
    return round(1000 * float(np.quantile(seconds, 0.99)), 2) if seconds else 0.0
