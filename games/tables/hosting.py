"""What the host of a friends' table may do."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from accounts.models import User
from games.engine.refusal import Refusal
from games.models import Mode, Standing, Status, Table
from games.tables import seating
from games.tables.commit import locked, republish
from games.tables.live import LiveTable
from games.tables.options import checked_options


def start(table_id: str, user: User) -> None:
    with _as_host(table_id, user) as live:
        _require_waiting(live)
        seating.start(live)
    # Whoever is still looking at the last game's results is told, and follows.
    republish(Table.objects.filter(successor=table_id).values_list("id", flat=True))


def change_options(table_id: str, user: User, changes: Mapping[str, object]) -> None:
    with _as_host(table_id, user) as live:
        _require_waiting(live)
        table = live.table
        table.options = checked_options(live.game, table.mode, {**table.options, **changes})
        seated = [member for member in live.people if member.seat is not None]
        seats = int(table.options["seats"])
        if len(seated) > seats:
            raise Refusal("bad_options", f"{len(seated)} people are already seated.")
        displaced = [member for member in seated if (member.seat or 0) >= seats]
        seating.reseat(dict(zip(displaced, seating.free_seats(live), strict=False)))
        seating.seat_watchers(live)


def set_locked(table_id: str, user: User, shut: bool) -> None:
    with _as_host(table_id, user) as live:
        live.table.locked = shut


def remove(table_id: str, user: User, member_id: int) -> None:
    with _as_host(table_id, user) as live:
        target = next((member for member in live.members if member.pk == member_id), None)
        if target is None or target.is_bot:
            raise Refusal("illegal", "That player is not at the table.")
        # Someone who hosts while the first host is away may free their seat, but not ban them.
        first_host = target is live.people[0]
        if target is live.host or (first_host and live.table.status != Status.WAITING):
            raise Refusal("illegal", "The player who opened the table cannot be removed.")
        seating.dismiss(live, target, Standing.LEFT if first_host else Standing.REMOVED)


@contextmanager
def _as_host(table_id: str, user: User) -> Iterator[LiveTable]:
    with locked(table_id) as live:
        if live.member(user) is not live.host or live.table.mode != Mode.FRIENDS:
            raise Refusal("not_host", "Only the host of a friends’ table can do that.")
        yield live


def _require_waiting(live: LiveTable) -> None:
    if live.table.status != Status.WAITING:
        raise Refusal("illegal", "The game has already started.")
