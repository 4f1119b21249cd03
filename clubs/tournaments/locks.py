"""A tournament is locked first, then its tables by ascending id, and then wallets."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager

from django.db import transaction

from clubs.models import Tournament
from clubs.tournaments.access import gone
from games.models import OPEN
from games.tables.live import LiveTable
from games.tables.moving import commit


@contextmanager
def locked(tournament_id: str) -> Iterator[Tournament]:
    with transaction.atomic():
        tournament = Tournament.objects.select_for_update().filter(pk=tournament_id).first()
        if tournament is None:
            raise gone()
        yield tournament
        # Not its club or maker, either of which may be deleted meanwhile.
        tournament.save(update_fields=_OWN_FIELDS)


@contextmanager
def tables(table_ids: Iterable[str]) -> Iterator[dict[str, LiveTable]]:
    with ExitStack() as stack:
        yield {each: stack.enter_context(commit.locked(each)) for each in sorted(set(table_ids))}


@contextmanager
def open_tables(tournament: Tournament) -> Iterator[list[LiveTable]]:
    with tables(tournament.tables.filter(status__in=OPEN).values_list("id", flat=True)) as by_id:
        yield list(by_id.values())


_OWN_FIELDS = [
    field.name for field in Tournament._meta.fields if not (field.is_relation or field.primary_key)
]
