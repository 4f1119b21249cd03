"""The one way a table changes: lock, change, write, and tell people only after the commit."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from games import nudges
from games.engine.refusal import Refusal
from games.models import Member
from games.tables.live import LiveTable
from games.tables.moving import recent, rows
from games.tables.permissions import Can, Permissions
from games.tables.seats import claims
from games.tables.telling import broadcast, wire
from games.tables.timing import clock, levels


class Unchanged(Exception):  # noqa: N818 - not an error
    """Leaves `locked` with nothing written and nobody told."""


@contextmanager
def locked(table_id: str, *, to_move: bool = False) -> Iterator[LiveTable]:
    """`to_move` is the quick way for a step of the game. Do not use its table after the block."""
    with suppress(Unchanged), transaction.atomic():
        live = _take(table_id, rows.lock) if to_move else LiveTable.read(table_id, lock=True)
        before = rows.snapshot(live.table)
        yield live
        publish = conclude(live, keep=to_move)
        rows.log(live.unlogged)
        rows.update(live.table, before)
        transaction.on_commit(publish)


@contextmanager
def acting(
    table_id: str, user: User, needs: Can | None = None
) -> Iterator[tuple[LiveTable, Member]]:
    """For anything but a move that a member does at their table."""
    with locked(table_id) as live:
        member = live.member(user)
        if needs:
            Permissions(live).require(member, needs)
        live.note_act()
        was_running = clock.running(live)
        yield live, member
        clock.restart_if_set_going(live, was_running)


@contextmanager
def glancing(table_id: str) -> Iterator[LiveTable]:
    """Without the lock, to prepare a step. Do not change its table, or use it after the block."""
    live = _take(table_id, rows.stamp)
    yield live
    recent.keep(live)


def republish(table_ids: Iterable[str]) -> None:
    """After a change to something that these tables show but do not hold, such as a name.

    The new version also outdates every process's `recent` copy.
    """
    for table_id in table_ids:
        # It may have been forgotten in the meantime.
        with suppress(Refusal), locked(table_id):
            pass


def _take(table_id: str, stamp_of: Callable[[str], object]) -> LiveTable:
    stamp, live = stamp_of(table_id), recent.take(table_id)
    if live is None or stamp != (live.table.version, live.table.failures):
        return LiveTable.read(table_id)
    return live


def conclude(live: LiveTable, *, keep: bool) -> Callable[[], None]:
    """Work out what follows from a change. Call the result once it is stored, to tell people."""
    table = live.table
    table.version += 1
    claims.drop_lapsed(live)
    if levels.timed(live):
        levels.keep_time(table, playing=clock.being_played(live))
    due = clock.next_due(live)
    due_at = due.at if due else None
    # Most clocks never run out, so what is far off is left for the sweep to schedule.
    rescheduled = due_at != table.due_at
    if rescheduled:
        table.due_at = due_at
        table.nudged = due_at is not None and due_at <= timezone.now() + clock.HORIZON
    version, texts = table.version, wire.messages(live)
    nudge_at = due_at if rescheduled and table.nudged else None

    def publish() -> None:
        broadcast.to_table(table.id, version, texts)
        if keep:
            recent.keep(live)
        else:
            recent.take(table.id)
        if nudge_at:
            nudges.table(table.id, nudge_at, clock.for_bot(due))

    return publish
