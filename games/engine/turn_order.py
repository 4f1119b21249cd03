"""Seats are numbered in order of play, so "left" is the next number."""

from games.engine.places import Places


def clockwise(after: int, seats: int) -> list[int]:
    """Every seat in order of play, starting left of `after` and ending with it."""
    return [(after + offset) % seats for offset in range(1, seats + 1)]


def next_in(places: Places, after: int) -> int:
    return next(seat for seat in clockwise(after, len(places)) if places[seat] is None)
