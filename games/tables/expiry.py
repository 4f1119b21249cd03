"""Forgetting old games. The ledger, records and ratings are never touched."""

from datetime import timedelta
from functools import partial

from django.conf import settings
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from games.models import Mode, Status, Table
from games.tables import broadcast, wire
from games.tables.live import LiveTable

KEPT_FOR = timedelta(hours=24)


def forget_expired() -> None:
    for rule in _rules():
        # Unordered, PostgreSQL expects a few rows to turn up early, and scans the whole table.
        expired = Table.objects.filter(rule).order_by("played_at")
        # A few at a time, so that the sweep is soon free again.
        for table_id in list(expired.values_list("id", flat=True)[:20]):
            _forget(table_id, rule)


def _rules() -> list[Q]:
    """Apart, so that each is one range of an index. Ranked games are kept."""
    now = timezone.now()
    day_old = Q(played_at__lte=now - KEPT_FOR)
    old = Q(played_at__lte=now - timedelta(days=settings.PRACTICE_DAYS))
    return [
        day_old & Q(mode=Mode.FRIENDS, status__in=list(Status)),
        day_old & Q(mode=Mode.RANKED, status=Status.CLOSED, turn=0),
        old & Q(mode=Mode.PRACTICE, status__in=[Status.FINISHED, Status.CLOSED]),
    ]


@transaction.atomic
def _forget(table_id: str, rule: Q) -> None:
    # By the rule again, as a move may have landed since the table was picked.
    table = Table.objects.select_for_update().filter(rule, pk=table_id).first()
    if table is None:
        return
    # Closed without reading the state, so that even a table that cannot be read is forgotten.
    table.status, table.state, table.version = Status.CLOSED, "", table.version + 1
    texts = wire.messages(LiveTable(table))
    transaction.on_commit(partial(broadcast.to_table, table_id, table.version, texts))
    table.delete()
