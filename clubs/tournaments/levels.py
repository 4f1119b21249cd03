"""The one level clock that all of a tournament's tables share, and its breaks."""

import math
from datetime import timedelta

from django.utils import timezone

from clubs.models import Tournament
from games.models import Status
from games.tables.policies.tournament import BREAK_LEVELS, BREAK_MINUTES
from games.tables.timing import clock, levels


def catch_up(tournament: Tournament) -> None:
    """Bring the level up to now, beginning or ending a break on the way."""
    if tournament.break_ends and clock.has_come(tournament.break_ends):
        tournament.break_ends, tournament.level = None, tournament.level + 1
    if tournament.break_ends is None:
        _rise(tournament)
    playing = tournament.status == Status.PLAYING and tournament.break_ends is None
    levels.keep_time(tournament, playing=playing)


def count_hand(tournament: Tournament, tables: int) -> None:
    tournament.hands_played += 1 / tables


def break_after(tournament: Tournament) -> int | None:
    """The level after which the next break comes."""
    structure, every = tournament.structure, tournament.options.get(BREAK_LEVELS.name)
    if not (every and (structure.level_seconds or structure.level_hands)):
        return None
    return int(math.ceil(tournament.level / every) * every)


def seconds_left(tournament: Tournament) -> float | None:
    if length := tournament.structure.level_seconds:
        return max(0.0, round(tournament.level * length - levels.seconds_played(tournament), 1))
    return None


def hands_left(tournament: Tournament) -> int | None:
    """Those still to be dealt at this level, at the average table."""
    if length := tournament.structure.level_hands:
        return max(0, tournament.level * length - _hands(tournament))
    return None


def _rise(tournament: Tournament) -> None:
    structure = tournament.structure
    if structure.level_seconds:
        due = 1 + int(levels.seconds_played(tournament) // structure.level_seconds)
    elif structure.level_hands:
        due = 1 + _hands(tournament) // structure.level_hands
    else:
        return
    last = break_after(tournament)
    if last is None or due <= last:
        tournament.level = due
        return
    minutes = tournament.options.get(BREAK_MINUTES.name, BREAK_MINUTES.default)
    tournament.level, tournament.break_ends = last, timezone.now() + timedelta(minutes=minutes)
    # The next level has its whole length, however late the break began.
    tournament.seconds_played, tournament.playing_since = last * structure.level_seconds, None
    tournament.hands_played = last * structure.level_hands


def _hands(tournament: Tournament) -> int:
    # Three thirds of a hand may add up to a little under one.
    return int(round(tournament.hands_played, 6))
