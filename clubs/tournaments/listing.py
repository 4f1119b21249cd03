"""Tournaments in brief, for a club's page and the home page."""

from django.db.models import Count, Exists, OuterRef, Q, QuerySet

from accounts.models import User
from clubs.models import Tournament

_MOST = 12


def for_reader(tournaments: QuerySet[Tournament], reader: User) -> list[Tournament]:
    """Each has how many are `left`, and whether the reader `has_entered` and `is_in`."""
    own = reader.tournament_entries.filter(tournament=OuterRef("pk"))
    counted = tournaments.annotate(
        left=Count("entries", filter=Q(entries__removed=False, entries__out=False)),
        has_entered=Exists(own),
        is_in=Exists(own.filter(removed=False, out=False)),
    )
    return list(counted[:_MOST])
