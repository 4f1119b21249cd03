"""A player's count of games played and won."""

import math

from accounts.models import Record
from games.models import ResultLine


def add(line: ResultLine, seconds: float) -> None:
    """Under their wallet's lock."""
    record, _ = Record.objects.get_or_create(user=line.user, game=line.game)
    # A ring game is neither won nor lost.
    if line.bought is None:
        record.played += 1
        record.won += line.place == 1 and not line.forfeited
    record.seconds += math.ceil(seconds)
    record.save()
