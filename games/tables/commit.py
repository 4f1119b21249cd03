"""The one way a table changes: lock, change, write, and tell people only after the commit."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from django.db import transaction

from games.tables import broadcast, clock, wire
from games.tables.live import LiveTable


class Unchanged(Exception):  # noqa: N818 - not an error
    """Leaves `locked` with nothing written and nobody told."""


@contextmanager
def locked(table_id: str) -> Iterator[LiveTable]:
    try:
        with transaction.atomic():
            live = LiveTable.read(table_id, lock=True)
            yield live
            _commit(live)
    except Unchanged:
        pass


def _commit(live: LiveTable) -> None:
    table = live.table
    was_due = table.due_at
    table.version += 1
    table.due_at = clock.due_at(live)
    table.save()
    transaction.on_commit(partial(broadcast.to_table, table.id, table.version, wire.messages(live)))
    if table.due_at and table.due_at != was_due:
        transaction.on_commit(partial(broadcast.nudge, table.id, table.due_at))
