"""The one way a table changes: lock, change, write, and tell people only after the commit."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from cachetools import TTLCache
from django.db import transaction
from django.utils import timezone

from games import nudges
from games.engine.refusal import Refusal
from games.tables import broadcast, clock, rows, wire
from games.tables.live import LiveTable

#: All that a step of the game can change in the table's row.
_MOVING_FIELDS = (
    *("state", "state_format", "status", "version", "turn", "ready", "deal"),
    *("played_at", "clock_from", "due_at", "nudged", "failures"),
)

#: Tables as this process last committed them. One is used only if its row has not changed since.
_recent: TTLCache[str, LiveTable] = TTLCache(maxsize=2000, ttl=60)
_recent_lock = threading.Lock()


class Unchanged(Exception):  # noqa: N818 - not an error
    """Leaves `locked` with nothing written and nobody told."""


@contextmanager
def locked(table_id: str, *, to_move: bool = False) -> Iterator[LiveTable]:
    """`to_move` is the quick way for a step of the game. Do not use its table after the block."""
    try:
        with transaction.atomic():
            live = _take(table_id) if to_move else LiveTable.read(table_id, lock=True)
            yield live
            _commit(live, to_move)
    except Unchanged:
        pass


def republish(table_ids: Iterable[str]) -> None:
    """After a change to something that these tables show but do not hold, such as a name.

    The new version also outdates every process's copy in `_recent`.
    """
    for table_id in table_ids:
        # It may have been forgotten in the meantime.
        with suppress(Refusal), locked(table_id):
            pass


def _take(table_id: str) -> LiveTable:
    stamp = rows.lock(table_id)
    # Taken out, so that a change that is rolled back is never put back.
    with _recent_lock:
        live = _recent.pop(table_id, None)
    if live is None or stamp != (live.table.version, live.table.failures):
        return LiveTable.read(table_id)
    live.events = []
    return live


def _commit(live: LiveTable, to_move: bool) -> None:
    table = live.table
    table.version += 1
    due_at = clock.due_at(live)
    # Most clocks never run out, so what is far off is left for the sweep to schedule.
    rescheduled = due_at != table.due_at
    if rescheduled:
        table.due_at = due_at
        table.nudged = due_at is not None and due_at <= timezone.now() + clock.HORIZON
    if to_move:
        rows.update(table, _MOVING_FIELDS)
    else:
        table.save()
    version, texts, for_bot = table.version, wire.messages(live), clock.bot_to_act(live)
    nudge_at = due_at if rescheduled and table.nudged else None

    def publish() -> None:
        broadcast.to_table(table.id, version, texts)
        if to_move and live.in_progress:
            with _recent_lock:
                _recent[table.id] = live
        if nudge_at:
            nudges.table(table.id, nudge_at, for_bot)

    transaction.on_commit(publish)
