"""Friends' tables that their hosts have listed, and the way in for a stranger."""

from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from django.core.cache import cache
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.urls import reverse
from django.utils import timezone

from accounts.errors import Code
from accounts.models import User
from games.engine.refusal import Refusal
from games.models import OPEN, Member, MemberState, Status, Table
from games.tables.live import LiveTable
from games.tables.moving.commit import locked
from games.tables.seats import claims, door
from wording import _

MOST_SHOWN = 6
#: A host who has only left a tab open would keep strangers waiting.
IDLE_AFTER = timedelta(minutes=30)

_MOST_READ = 24
_KEPT_SECONDS = 5


@dataclass(frozen=True)
class Listing:
    """All that strangers are told. It has no code, and nothing that a player wrote."""

    id: str
    game: str
    game_name: str
    ring: bool
    started: bool
    #: The portraits of the people who hold a seat.
    avatars: list[str]
    open_seats: int
    host_id: int | None

    @property
    def url(self) -> str:
        return reverse("open_table", args=[self.id])


def shown_to(reader: User | None, apart: set[int]) -> list[Listing]:
    """Those with a seat for the reader, who is kept `apart` from some. A host gets one place."""
    by_host: dict[int | None, Listing] = {}
    for table_id in _candidates(reader, apart)[:_MOST_READ]:
        # Whether it is listed is always asked afresh. Only its seats may be a moment old.
        listing = cache.get_or_set(f"listing:{table_id}", partial(_read, table_id), _KEPT_SECONDS)
        if listing:
            by_host.setdefault(listing.host_id, listing)
        if len(by_host) == MOST_SHOWN:
            break
    return list(by_host.values())


def _candidates(reader: User | None, apart: set[int]) -> QuerySet[Table, str]:
    """Waiting rooms first, and of those the one that has waited longest."""
    members = Member.objects.filter(table=OuterRef("pk"))
    tables = Table.objects.filter(
        Exists(members.filter(user__isnull=False, away_since=None)),
        listed=True,
        status__in=[Status.WAITING, Status.PLAYING],
        played_at__gt=timezone.now() - IDLE_AFTER,
    )
    if reader:
        in_or_removed = Q(user=reader) & ~Q(state=MemberState.LEFT)
        blocked = Q(user__in=apart) & ~Q(state__in=Member.GONE)
        tables = tables.exclude(Exists(members.filter(in_or_removed | blocked)))
    return tables.order_by("-status", "created_at").values_list("id", flat=True)


def _read(table_id: str) -> Listing | None:
    table = Table.objects.filter(pk=table_id).first()
    if table is None:
        return None
    live = LiveTable(table)
    host, seats = _host_if_there(live), claims.open_seats(live)
    if not (host and seats):
        return None
    return Listing(
        id=table.id,
        game=table.game,
        game_name=live.game.name,
        ring=live.ring,
        started=not live.waiting,
        avatars=[each.user.avatar_url for each in live.players if each.user],
        open_seats=len(seats),
        host_id=host.user_id,
    )


def find(table_id: str, user: User | None) -> LiveTable:
    """A table that is open to this user, or that they are at already."""
    table = Table.objects.filter(pk=table_id).first()
    if table is None:
        raise _not_open()
    live = LiveTable(table)
    _check_open(live, user)
    return live


def join(table_id: str, user: User, *, wants_seat: bool) -> Member:
    """If the last seat has just gone, or the game begun, they watch until there is one."""
    with locked(table_id) as live:
        _check_open(live, user)
        return door.admit(live, user, wants_seat=wants_seat, wait=True)


def _check_open(live: LiveTable, user: User | None) -> None:
    member = live.find(user) if user else None
    if member and member.belongs:
        return
    if not live.table.listed or live.table.status not in OPEN:
        raise _not_open()
    if not _host_if_there(live):
        raise Refusal(Code.GONE, _("This table’s host has stepped away. Try another, or open one."))
    door.check_welcome(live, user)


def _host_if_there(live: LiveTable) -> Member | None:
    host = live.host
    return host if host and host.present else None


def _not_open() -> Refusal:
    """One answer for a private table and for none, so that neither can be told apart."""
    return Refusal(Code.GONE, _("This table is no longer listed. Try another, or open one."))
