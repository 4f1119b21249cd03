"""Who is connected. Counted by connection, so closing one of two tabs changes nothing."""

from collections.abc import Collection
from contextlib import suppress
from datetime import timedelta

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone

from accounts import conduct, limits
from accounts.models import User
from games.engine.refusal import Refusal
from games.models import Connection, Mode, Status
from games.tables import broadcast, clock, playing, seating
from games.tables.commit import locked
from games.tables.live import LiveTable

REFRESH_EVERY = timedelta(seconds=10)
SILENT_AFTER = timedelta(seconds=35)

_BATCH = 500


def arrive(table_id: str, user: User, channel: str) -> LiveTable:
    with locked(table_id) as live:
        member, table = live.member(user), live.table
        if limits.reached(Connection.objects.filter(member__user=user).count(), limits.SOCKETS):
            raise Refusal("too_many", f"You have {limits.SOCKETS} tables open. Close some tabs.")
        if table.mode == Mode.FRIENDS and live.in_progress:
            # Someone who left and comes back by Back is let in, or not, like anyone else.
            seating.admit(live, user, watch=True)
        Connection.objects.create(channel=channel, member=member, server=settings.SERVER_NAME)
        was_attended = live.attended
        member.away_since = None
        member.save(update_fields=["away_since"])
        playing.wake(live, member)
        if table.mode == Mode.PRACTICE and table.status == Status.WAITING and live.attended:
            seating.start(live)
        elif live.in_progress and live.attended and not was_attended and not live.ranked:
            clock.restart(live, timezone.now())
    return live


def depart(channel: str) -> None:
    _drop(Connection.objects.filter(channel=channel))


def drop_server(server: str) -> None:
    """A web process is starting, so whatever its last run left open is closed."""
    _drop(Connection.objects.filter(server=server))


def drop_silent() -> None:
    _drop(Connection.objects.filter(seen_at__lt=timezone.now() - SILENT_AFTER))


def expel_suspended() -> None:
    """Catches a suspension whose own word was lost, as one from the command line may be."""
    connections = Connection.objects.filter(member__user__in=conduct.suspended_ids())
    for user_id in set(connections.values_list("member__user_id", flat=True)):
        broadcast.to_player(user_id, "")


def refresh(channels: Collection[str]) -> set[str]:
    """Vouch for these connections, and return those that were already given up for dead."""
    names, known = list(channels), set[str]()
    for start in range(0, len(names), _BATCH):
        rows = Connection.objects.filter(channel__in=names[start : start + _BATCH])
        rows.update(seen_at=timezone.now())
        known.update(rows.values_list("channel", flat=True))
    return set(names) - known


def _drop(connections: QuerySet[Connection]) -> None:
    for table_id in set(connections.values_list("member__table_id", flat=True)):
        # The table may have been forgotten since the line above.
        with suppress(Refusal), locked(table_id) as live:
            connections.filter(member__table_id=table_id).delete()
            _mark_away(live)


def _mark_away(live: LiveTable) -> None:
    table = live.table
    connected = set(Connection.objects.filter(member__table=table).values_list("member", flat=True))
    dropped = [each for each in live.members if each.present and each.pk not in connected]
    for member in dropped:
        member.away_since = timezone.now()
        member.save(update_fields=["away_since"])
    if dropped and table.mode == Mode.PRACTICE and table.status == Status.PLAYING:
        table.status = Status.PAUSED
