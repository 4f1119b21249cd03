"""Who is connected. Counted by connection, so closing one of two tabs changes nothing."""

from contextlib import suppress

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone

from accounts import conduct, limits
from accounts.errors import Code
from accounts.models import User
from games.engine.refusal import Refusal
from games.models import OPEN, Connection, Status, Table
from games.tables.live import LiveTable
from games.tables.moving import playing
from games.tables.moving.commit import locked
from games.tables.policies.base import Absence, Start
from games.tables.seats import door, seating
from games.tables.telling import broadcast
from games.tables.timing import clock, outages


def arrive(table_id: str, user: User, channel: str, *, hidden: bool = False) -> LiveTable:
    with locked(table_id) as live:
        member, policy = live.member(user), live.policy
        if limits.reached(count(user), limits.SOCKETS):
            raise too_many()
        if policy.invites and live.table.status in OPEN:
            # Someone who left and comes back by Back is let in, or not, like anyone else.
            member = door.admit(live, user, wants_seat=member.wants_seat, wait=True)
        Connection.objects.create(channel=channel, member=member, server=settings.SERVER_NAME)
        if hidden:
            set_hidden(channel, True)
        was_running = clock.running(live)
        member.away_since = None
        member.save(update_fields=["away_since"])
        playing.wake(live, member)
        if live.waiting and policy.start is Start.ON_ARRIVAL and live.attended:
            seating.start(live)
        clock.restart_if_set_going(live, was_running)
    return live


def count(user: User) -> int:
    return Connection.objects.filter(member__user=user).count()


def too_many() -> Refusal:
    return Refusal(Code.TOO_MANY, f"You have {limits.SOCKETS} tables open. Close some tabs.")


def set_hidden(channel: str, hidden: bool) -> None:
    """They are no less present for it, so the table does not change."""
    since = timezone.now() if hidden else None
    Connection.objects.filter(channel=channel).update(hidden_since=since)


def depart(channel: str) -> None:
    _drop(Connection.objects.filter(channel=channel))


def drop_server(server: str) -> None:
    """For a web process that has died, or is starting again."""
    _drop(Connection.objects.filter(server=server))


def drop_dead() -> None:
    for server in outages.bury_dead():
        drop_server(server)


def expel_suspended() -> None:
    """Catches a suspension whose own word was lost, as one from the command line may be."""
    connections = Connection.objects.filter(member__user__in=conduct.suspended_ids())
    for user_id in set(connections.values_list("member__user_id", flat=True)):
        broadcast.to_player(user_id)


def channels(server: str) -> set[str]:
    return set(Connection.objects.filter(server=server).values_list("channel", flat=True))


def versions(server: str) -> dict[str, int]:
    """Of the tables at which this server has a socket."""
    attended = Connection.objects.filter(server=server).values("member__table_id")
    return dict(Table.objects.filter(pk__in=attended).values_list("id", "version"))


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
    if dropped and live.policy.absence is Absence.PAUSE and table.status == Status.PLAYING:
        table.status = Status.PAUSED
