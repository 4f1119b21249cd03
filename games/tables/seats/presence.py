"""Who is connected. Counted by connection, so closing one of two tabs changes nothing."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import NamedTuple

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone, translation

from accounts import conduct, limits
from accounts.errors import Code
from accounts.models import User
from games.engine.refusal import Refusal
from games.models import OPEN, Connection, Member, Status, Table
from games.tables.live import LiveTable
from games.tables.moving import playing
from games.tables.moving.commit import Unchanged, locked
from games.tables.policies.base import Absence, Start
from games.tables.seats import door, seating
from games.tables.telling import broadcast
from games.tables.timing import clock, outages
from wording import n_


class Arrival(NamedTuple):
    channel: str
    user: User
    #: Whether its page is out of sight.
    hidden: bool = False
    #: For a refusal, as a party's arrivals are let in together.
    language: str = settings.LANGUAGE_CODE


class Passage(NamedTuple):
    """A table once some sockets have come and gone, and by channel those that it refused."""

    live: LiveTable
    refusals: dict[str, Refusal]

    def of(self, channel: str) -> LiveTable:
        if refusal := self.refusals.get(channel):
            raise refusal
        return self.live


def arrive(table_id: str, user: User, channel: str, *, hidden: bool = False) -> LiveTable:
    arrival = Arrival(channel, user, hidden, translation.get_language() or settings.LANGUAGE_CODE)
    return come_and_go(table_id, [arrival], []).of(channel)


def come_and_go(table_id: str, coming: Collection[Arrival], going: Collection[str]) -> Passage:
    """As one change to the table, with no more statements for a crowd than for one socket."""
    refusals: dict[str, Refusal] = {}
    with locked(table_id) as live:
        if going:
            Connection.objects.filter(channel__in=going).delete()
        admitted = _admit(live, coming, refusals) if coming else {}
        if admitted:
            _connect(live, admitted)
        if going:
            _mark_away(live)
        elif not admitted:
            raise Unchanged
    return Passage(live, refusals)


def _admit(
    live: LiveTable, coming: Collection[Arrival], refusals: dict[str, Refusal]
) -> dict[Arrival, Member]:
    theirs = Connection.objects.filter(member__user__in=[each.user for each in coming])
    sockets = Counter(theirs.values_list("member__user", flat=True))
    admitted = {}
    for arrival in coming:
        try:
            with translation.override(arrival.language):
                admitted[arrival] = _member(live, arrival.user, sockets[arrival.user.pk])
        except Refusal as refusal:
            refusals[arrival.channel] = refusal
        else:
            sockets[arrival.user.pk] += 1
    return admitted


def _member(live: LiveTable, user: User, sockets: int) -> Member:
    member = live.member(user)
    if limits.reached(sockets, limits.SOCKETS):
        raise too_many()
    if live.policy.invites and live.table.status in OPEN:
        # Someone who left and comes back by Back is let in, or not, like anyone else.
        return door.admit(live, user, wants_seat=member.wants_seat, wait=True)
    return member


def _connect(live: LiveTable, members: Mapping[Arrival, Member]) -> None:
    server, now = settings.SERVER_NAME, timezone.now()
    Connection.objects.bulk_create(
        Connection(
            channel=each.channel,
            member=member,
            server=server,
            hidden_since=now if each.hidden else None,
        )
        for each, member in members.items()
    )
    was_running = clock.running(live)
    live.set_away_since(members.values(), None)
    for member in members.values():
        playing.wake(live, member)
    if live.waiting and live.policy.start is Start.ON_ARRIVAL and live.attended:
        seating.start(live)
    clock.restart_if_set_going(live, was_running)


def watches(table_id: str, user: User) -> bool:
    return user.memberships.filter(table=table_id, seat=None, claim=None).exists()


def count(user: User) -> int:
    return Connection.objects.filter(member__user=user).count()


def too_many() -> Refusal:
    message = n_(
        "You have {count} table open. Close some tabs.",
        "You have {count} tables open. Close some tabs.",
        limits.SOCKETS,
    )
    return Refusal(Code.TOO_MANY, message)


def set_hidden(channel: str, hidden: bool) -> None:
    """They are no less present for it, so the table does not change."""
    since = timezone.now() if hidden else None
    Connection.objects.filter(channel=channel).update(hidden_since=since)


def depart(*channels: str) -> None:
    _drop(Connection.objects.filter(channel__in=channels))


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
    going = defaultdict(list)
    for table_id, channel in connections.values_list("member__table_id", "channel"):
        going[table_id].append(channel)
    for table_id, names in going.items():
        # The table may have been forgotten since the line above.
        with suppress(Refusal):
            come_and_go(table_id, [], names)


def _mark_away(live: LiveTable) -> None:
    table = live.table
    connected = set(Connection.objects.filter(member__table=table).values_list("member", flat=True))
    dropped = [each for each in live.members if each.present and each.pk not in connected]
    live.set_away_since(dropped, timezone.now())
    if dropped and live.policy.absence is Absence.PAUSE and table.status == Status.PLAYING:
        table.status = Status.PAUSED
