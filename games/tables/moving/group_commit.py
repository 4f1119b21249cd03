"""The quickest way for a step: made on the `recent` table with no lock, and stored with others.

It is only ever a first try. Whatever it cannot do, refusals included, is left as it was for
`commit.locked`, so one move can neither spoil another nor be decided by a stale table.
"""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import Any, NamedTuple

from django.db import connection, transaction

from games.tables.live import LiveTable
from games.tables.moving import commit, recent, rows

logger = logging.getLogger(__name__)


class Draft(NamedTuple):
    table_id: str
    #: What would be done inside `commit.locked`. It may raise Unchanged only at its start.
    change: Callable[[LiveTable], object]
    #: What else must be true in the database as it is stored.
    condition: Callable[[], rows.Sql] = lambda: ("TRUE", ())


class _Made(NamedTuple):
    table_id: str
    update: rows.Sql
    logs: list[rows.Sql]
    publish: Callable[[], None]


class _NeedsTheLockError(Exception):
    pass


def attempt(drafts: Sequence[Draft]) -> list[bool]:
    """Whether each was stored and published. They must be for different tables."""
    with connection.execute_wrapper(_refuse):
        made = [each for each in map(_make, drafts) if each]
    try:
        stored = _store(sorted(made, key=lambda each: each.table_id)) if made else []
    except Exception as error:
        # It is safe to try again even if they were stored, since each names its turn.
        logger.warning("A group commit failed, and its steps are tried one by one: %r", error)
        connection.close()
        stored = []
    for each in stored:
        each.publish()
    done = {each.table_id for each in stored}
    return [draft.table_id in done for draft in drafts]


def _refuse(*query: Any) -> None:
    raise _NeedsTheLockError


def _make(draft: Draft) -> _Made | None:
    if (live := recent.take(draft.table_id)) is None:
        return None
    table, before = live.table, rows.snapshot(live.table)
    unchanged = "version = %s AND failures = %s", (table.version, table.failures)
    with suppress(Exception):
        try:
            draft.change(live)
        except commit.Unchanged:
            recent.keep(live)
            raise
        publish = commit.conclude(live, keep=True)
        update = rows.updating(table, before, unchanged, draft.condition())
        logs, live.unlogged = list(map(rows.logging_if_reached, live.unlogged)), []
        return _Made(table.id, update, logs, publish)
    return None


def _store(made: list[_Made]) -> list[_Made]:
    """In one transaction, which locks the tables in the order given."""
    with ExitStack() as cursors:
        updates = [cursors.enter_context(connection.cursor()) for _ in made]
        inserts = cursors.enter_context(connection.cursor())
        with _one_trip() if connection.vendor == "postgresql" else transaction.atomic():
            for each, cursor in zip(made, updates, strict=True):
                cursor.execute(*each.update)
                for log in each.logs:
                    inserts.execute(*log)
        return [each for each, cursor in zip(made, updates, strict=True) if cursor.rowcount]


@contextmanager
def _one_trip() -> Iterator[None]:
    """A transaction that waits for no answer until its end, unlike Django's or psycopg's own."""
    with connection.wrap_database_errors, connection.connection.pipeline():
        rows.run(("BEGIN", ()))
        yield
        rows.run(("COMMIT", ()))
