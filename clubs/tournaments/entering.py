"""Into and out of a tournament: entering, early or late, watching, and leaving."""

from django.utils import timezone

from accounts import conduct
from accounts.errors import Code
from accounts.models import User
from clubs.models import Entry, Tournament
from clubs.tournaments import access, balancing, levels, locks, standings, tables
from clubs.tournaments.access import MOST_ENTRANTS, Can
from games.engine.refusal import Refusal
from games.models import OPEN, Member, Status, Table
from games.tables.moving import commit
from games.tables.seats import door
from wording import _


def enter(tournament_id: str, user: User) -> None:
    with locks.locked(tournament_id) as tournament:
        own = access.entry_of(tournament, user)
        if own and not own.removed:
            return
        if tournament.in_progress:
            levels.catch_up(tournament)
        access.require(tournament, user, Can.ENTER)
        if tournament.maker_id in conduct.kept_apart_from(user.pk):
            raise Refusal(Code.BLOCKED, _("You cannot enter this tournament."))
        if tournament.entries.filter(removed=False).count() >= MOST_ENTRANTS:
            raise Refusal(
                Code.FULL, _("The tournament is full, with {most} entered.", most=MOST_ENTRANTS)
            )
        entry = Entry(tournament=tournament, user=user)
        tournament.played_at = max(tournament.played_at, timezone.now())
        if tournament.in_progress:
            _seat_late(tournament, entry)
        else:
            entry.save()


def _seat_late(tournament: Tournament, entry: Entry) -> None:
    table_id = balancing.for_latecomer(
        standings.field(tournament).sizes, tournament.options["seats"]
    )
    with commit.locked(table_id) if table_id else tables.opening(tournament) as live:
        tables.seat(tournament, entry, live)
        holding = (live.table.bulletin or {}).get("holding")
        tables.brief(tournament, live, standings.field(tournament), holding)


def leave(tournament_id: str, user: User) -> None:
    """Under the director's lock, so that they cannot be moved on from the table that they leave."""
    with locks.locked(tournament_id) as tournament:
        own = access.entry_of(tournament, user)
        if own is None or own.removed or own.out:
            return
        if tournament.status == Status.WAITING:
            own.delete()
        elif tournament.in_progress and own.member:
            door.leave(own.member.table_id, user)


def remove(tournament: Tournament, entry_id: int) -> None:
    entry = tournament.entries.filter(pk=entry_id).exclude(user=tournament.maker_id)
    if not entry.update(removed=True):
        raise Refusal(Code.ILLEGAL, _("That player cannot be removed."))


def watch(tournament_id: str, user: User, table_id: str | None) -> Member:
    """With no table, the chip leader's."""
    with locks.locked(tournament_id) as tournament:
        access.require(tournament, user, Can.WATCH)
        leaders = tournament.entries.filter(out=False).order_by("-chips")
        wanted = table_id or leaders.values_list("member__table", flat=True).first()
        if not Table.objects.filter(group=tournament.id, status__in=OPEN, pk=wanted).exists():
            raise Refusal(Code.NOT_FOUND, _("That table has been broken up. Choose another."))
        entered = access.entry_of(tournament, user) is not None
        with commit.locked(str(wanted)) as live:
            member = door.admit(live, user, wants_seat=False, past_the_crowd=entered)
            member.moved_to = ""
            member.save(update_fields=["moved_to"])
    return member
