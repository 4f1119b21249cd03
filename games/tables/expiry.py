"""Forgetting friends' games, and ranked tables that never began."""

from datetime import timedelta
from functools import partial

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from games.models import Mode, Status, Table
from games.tables import broadcast, wire
from games.tables.live import LiveTable

KEPT_FOR = timedelta(hours=24)


def forget_expired() -> None:
    fleeting = Q(mode=Mode.FRIENDS) | Q(status=Status.CLOSED, turn=0)
    expired = Table.objects.filter(fleeting, played_at__lte=timezone.now() - KEPT_FOR)
    for table_id in list(expired.values_list("id", flat=True)[:200]):
        forget_if_expired(table_id)


@transaction.atomic
def forget_if_expired(table_id: str) -> None:
    table = Table.objects.select_for_update().filter(pk=table_id).first()
    # A move may have landed since the table was picked.
    if table is None or table.played_at > timezone.now() - KEPT_FOR:
        return
    # Closed without reading the state, so that even a table that cannot be read is forgotten.
    table.status, table.state, table.version = Status.CLOSED, "", table.version + 1
    texts = wire.messages(LiveTable(table))
    transaction.on_commit(partial(broadcast.to_table, table_id, table.version, texts))
    table.delete()
