"""The clock by which levels rise. It counts only while the game is being played."""

from datetime import datetime, timedelta
from typing import Any, Protocol

from django.utils import timezone

from games.engine.moves import Move
from games.tables.live import LiveTable
from games.tables.seats import next_deal
from games.tables.timing import outages

#: Most steps follow sooner, and are spared the query.
_WORTH_CHECKING = timedelta(seconds=5)


class Timed(Protocol):
    """A table, or a tournament."""

    seconds_played: float
    playing_since: datetime | None


def keep_time(game: Timed, *, playing: bool) -> None:
    game.seconds_played = seconds_played(game)
    game.playing_since = timezone.now() if playing else None


def timed(live: LiveTable) -> tuple[int, int] | None:
    return live.floor.level(live.state) if live.in_progress else None


def rise(live: LiveTable) -> list[Move]:
    """The move, if any, that brings the level up to the clock."""
    if live.policy.directed or (level := timed(live)) is None:
        return []
    number, seconds = level
    due = 1 + int(seconds_played(live.table) // seconds)
    return [next_deal.request(None, "level", level=due)] if due > number else []


def shown(live: LiveTable) -> dict[str, Any] | None:
    """The `level_clock` of docs/protocol.md."""
    if (level := timed(live)) is None:
        return None
    number, seconds = level
    left = max(0.0, number * seconds - seconds_played(live.table))
    return {"ends_in": round(left, 1), "running": live.table.playing_since is not None}


def seconds_played(game: Timed) -> float:
    if (since := game.playing_since) is None:
        return game.seconds_played
    stretch = timezone.now() - since
    # Nobody was playing while the site was down.
    lost = stretch > _WORTH_CHECKING and outages.trouble_since(since)
    return game.seconds_played + (0 if lost else max(0, stretch.total_seconds()))
