"""Forgetting old games. The ledger, ratings and each person's line of the result stay."""

from functools import partial

from django.db import transaction
from django.db.models import Q
from django.dispatch import Signal
from django.utils import timezone

from games.models import EndReason, ResultLine, Table
from games.tables.live import LiveTable
from games.tables.moving import finishing
from games.tables.policies import POLICIES
from games.tables.telling import broadcast, wire

#: Sent with `table_id` before its lock is taken: the last chance to read its log.
forgetting = Signal()


def forget_expired() -> None:
    for policy in POLICIES.values():
        if rule := policy.expired(timezone.now()):
            # Unordered, PostgreSQL expects a few rows to turn up early, and scans the whole table.
            expired = Table.objects.filter(rule).order_by("played_at")
            # A few at a time, so that the sweep is soon free again.
            for table_id in list(expired.values_list("id", flat=True)[:20]):
                forget(table_id, rule)


def forget(table_id: str, *rules: Q) -> None:
    forgetting.send(sender=Table, table_id=table_id)
    _delete(table_id, *rules)


@transaction.atomic
def _delete(table_id: str, *rules: Q) -> None:
    # By the rules again, as a move may have landed since the table was picked.
    table = Table.objects.select_for_update().filter(*rules, pk=table_id).first()
    if table is None:
        return
    # Closed without reading the state, so that even a table that cannot be read is forgotten.
    finishing.close(table, EndReason.EXPIRED)
    table.state, table.version = "", table.version + 1
    texts = wire.messages(LiveTable(table))
    transaction.on_commit(partial(broadcast.to_table, table_id, table.version, texts))
    ResultLine.objects.filter(member__table=table, user=None).delete()
    table.delete()
