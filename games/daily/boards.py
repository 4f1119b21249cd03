"""How a day's scores stand. Names are read as they are now, so staff's changes show at once."""

from dataclasses import dataclass
from datetime import date
from itertools import zip_longest
from typing import Any

from django.db.models import Count, QuerySet, Window
from django.db.models.functions import Rank

from accounts import conduct
from games.engine.daily import DailyTerms
from games.models import Attempt

PAGE_SIZE = 50


def scored(game: str, day: date) -> QuerySet[Attempt]:
    attempts = Attempt.objects.filter(deal__game=game, deal__day=day, score__isnull=False)
    return attempts.exclude(user__in=conduct.suspended_ids())


def of_accounts(game: str, day: date) -> QuerySet[Attempt]:
    return scored(game, day).filter(user__is_guest=False)


def page(board: QuerySet[Attempt], number: int) -> tuple[list[Any], bool]:
    """Attempts, each with a `rank` that equal scores share, and whether more follow."""
    ranked = board.annotate(rank=Window(Rank(), order_by="-score")).select_related("user")
    start = (number - 1) * PAGE_SIZE
    rows = list(ranked.order_by("-score", "finished_at", "id")[start : start + PAGE_SIZE + 1])
    return rows[:PAGE_SIZE], len(rows) > PAGE_SIZE


def rank_of(board: QuerySet[Attempt], attempt: Attempt) -> int | None:
    listed = board.filter(pk=attempt.pk).exists()
    return 1 + board.filter(score__gt=attempt.score).count() if listed else None


@dataclass
class Band:
    #: None where it has no end.
    least: int | None
    most: int | None
    players: int = 0

    def holds(self, score: int | None) -> bool:
        if score is None:
            return False
        return (self.least is None or self.least <= score) and (
            self.most is None or score <= self.most
        )


def spread(attempts: QuerySet[Attempt], terms: DailyTerms) -> list[Band]:
    """Best first."""
    floors = [None, *terms.bands] if terms.signed else [*terms.bands]
    tops = [least - 1 for least in floors[1:] if least is not None]
    bands = [Band(*ends) for ends in zip_longest(floors, tops)]
    for score, players in attempts.values_list("score").annotate(Count("id")):
        next(band for band in bands if band.holds(score)).players += players
    return bands[::-1]
