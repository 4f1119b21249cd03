"""A club's tables: friends' tables whose group counts for it."""

from contextlib import suppress
from dataclasses import dataclass

from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet

from accounts.models import User
from clubs.models import Club
from games.engine.game import AnyGame
from games.engine.refusal import Refusal
from games.engine.registry import GAMES
from games.models import OPEN, Member, MemberState, Status, Table
from games.tables.moving.commit import locked
from games.tables.seats import door, states

_MOST_LISTED = 12


@dataclass(frozen=True)
class OpenTable:
    table: Table
    #: Those who have not gone, connected or not.
    people: list[Member]
    #: The reader is one of them.
    own: bool

    @property
    def game(self) -> AnyGame:
        return GAMES[self.table.game]

    @property
    def ring(self) -> bool:
        return self.game.floor.is_ring(self.table.options)

    @property
    def here(self) -> list[Member]:
        return [each for each in self.people if each.present]


def open_to(club: Club, reader: User) -> list[OpenTable]:
    """The busiest first. A finished one is listed while someone is there who may play again."""
    staying = Member.objects.filter(user__isnull=False).exclude(state__in=Member.GONE)
    at_it = staying.filter(table=OuterRef("pk"))
    shut_out_of = reader.memberships.filter(state=MemberState.REMOVED).values("table")
    tables = (
        _latest(club)
        .alias(attended=Exists(at_it.filter(away_since=None)))
        .filter(Exists(at_it), Q(status__in=OPEN) | Q(status=Status.FINISHED, attended=True))
        .exclude(pk__in=shut_out_of)
        .select_related("invite")
        .defer("state")
        .order_by("-attended", "-played_at")
        .prefetch_related(Prefetch("members", staying.select_related("user")))
    )
    return [
        OpenTable(table, people, own=any(each.user_id == reader.pk for each in people))
        for table in tables[:_MOST_LISTED]
        if (people := list(table.members.all()))
    ]


def shut_out(club: Club, user: User) -> None:
    """Remove them from each table as its host would, so that Play again leaves them out too."""
    watched = Table.objects.filter(group__in=club.tournaments.values("id"), status__in=OPEN)
    tables = (_latest(club) | watched).filter(members__user=user)
    for table_id in list(tables.values_list("id", flat=True)):
        # The table may have been forgotten in the meantime.
        with suppress(Refusal), locked(table_id) as live:
            door.dismiss(live, live.member(user), states.IS_REMOVED)


def _latest(club: Club) -> QuerySet[Table]:
    """Of each group, the table that it has got to."""
    return Table.objects.filter(group__in=club.groups.values("group"), successor=None)
