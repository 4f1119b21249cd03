"""Shares a contest out as bouts among the cores, and adds them up."""

from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from itertools import cycle, islice
from math import ceil
from statistics import median
from typing import Any, TypeVar

from tqdm import tqdm

from games.engine.arena import bouts, figures
from games.engine.arena.bouts import Bout, Showing
from games.engine.registry import GAMES

T = TypeVar("T")
W = TypeVar("W")

#: About the length of a real game, so that no bot learns more of an opponent than it would there.
_SITTING = 50
_FEWEST_BOUTS = 10


def games(first: Bout, count: int, jobs: int | None) -> dict[str, Any]:
    seats = len(first.bots)
    plan = [replace(first, rotations=min(seats, count - done)) for done in range(0, count, seats)]
    rows = []
    for name, showings in zip(first.bots, _play(plan, jobs), strict=True):
        wins = sum(each.total for each in showings)
        rows.append(
            _row(name, showings, win_rate=wins / count, ci95=figures.win_interval(wins, count))
        )
    return {"games": count, "bots": rows}


def hands(first: Bout, count: int, jobs: int | None) -> dict[str, Any]:
    """`count` is rounded up, so that every bot plays every hand from every seat."""
    seats = len(first.bots)
    each = max(1, min(_SITTING, count // (seats * _FEWEST_BOUTS)))
    plan = [replace(first, hands=each)] * max(_FEWEST_BOUTS, ceil(count / (each * seats)))
    rows = []
    for name, showings in zip(first.bots, _play(plan, jobs), strict=True):
        means = [showing.total / (each * seats) for showing in showings]
        gain, interval = sum(means) / len(means), figures.mean_interval(means)
        rows.append(_row(name, showings, gain=gain, ci95=interval))
    return {"hands": each * seats * len(plan), "unit": GAMES[first.game].hand_unit, "bots": rows}


def lengths(first: Bout, count: int, jobs: int | None) -> dict[str, Any]:
    """In minutes, over `count` games at each size of table. The bots are repeated round it."""
    sizes, medians = GAMES[first.game].seat_counts, []
    for seats in sizes:
        bots = tuple(islice(cycle(first.bots), seats))
        plan = [replace(first, bots=bots, seed=f"{first.seed} {seats}")] * count
        medians.append(median(share_out(bouts.length, plan, jobs)) / 60)
    tables = [
        {"seats": seats, "median": round(own), "minutes": round(smooth)}
        for seats, own, smooth in zip(sizes, medians, figures.smoothed(sizes, medians), strict=True)
    ]
    return {"games": count, "tables": tables}


def sittings(first: Bout, count: int) -> list[Bout]:
    """So many hands, with the bots staying in their seats."""
    return [replace(first, hands=min(_SITTING, count - done)) for done in range(0, count, _SITTING)]


def _play(plan: list[Bout], jobs: int | None) -> list[tuple[Showing, ...]]:
    """By bot and then by bout."""
    return list(zip(*share_out(bouts.play, plan, jobs), strict=True))


def share_out(task: Callable[[Bout], T], plan: list[Bout], jobs: int | None) -> list[T]:
    """Each bout has a seed of its own, so `jobs` changes no result."""
    seeded = [replace(bout, seed=f"{bout.seed} {number}") for number, bout in enumerate(plan)]
    return on_cores(task, seeded, jobs)


def on_cores(task: Callable[[W], T], work: Sequence[W], jobs: int | None) -> list[T]:
    with ProcessPoolExecutor(jobs) as pool:
        return list(tqdm(pool.map(task, work), total=len(work), disable=None, leave=False))


def _row(name: str, showings: tuple[Showing, ...], **results: object) -> dict[str, Any]:
    times = [seconds for each in showings for seconds in each.times]
    return {
        "name": name,
        **results,
        "mean_ms": figures.mean_ms(times),
        "p99_ms": figures.p99_ms(times),
    }
