"""Who is still in a tournament, at which table and with how many chips, and everyone's place."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple, TypeVar

from django.db.models import Count
from django.utils import timezone

from clubs.models import Entry, Tournament
from clubs.tournaments.lines import Line
from games.tables.live import LiveTable
from games.tables.seats import claims, transfers

Placed = TypeVar("Placed", Entry, Line)

_COUNTED = ["chips", "bought", "fell_at", "fell_with", "out", "forfeited"]


class Field(NamedTuple):
    #: How many are still in at each table that has any.
    sizes: dict[str, int]
    #: How many of them are not bots.
    people: int
    entered: int

    @property
    def left(self) -> int:
        return sum(self.sizes.values())


def field(tournament: Tournament) -> Field:
    entries = tournament.entries.filter(removed=False).values("member__table", "out")
    rows = list(entries.annotate(all=Count("id"), people=Count("user")).order_by("member__table"))
    still_in = [row for row in rows if not row["out"]]
    return Field(
        sizes={row["member__table"]: row["all"] for row in still_in},
        people=sum(row["people"] for row in still_in),
        entered=sum(row["all"] for row in rows),
    )


def count(live: LiveTable) -> None:
    """Bring the entries at this locked table up to date, in the transaction that changed it."""
    stacks = {member.id: chips for member, chips in transfers.chips(live).items()}
    now = timezone.now()
    for entry in Entry.objects.filter(member__table=live.table, out=False):
        member = live.by_id(entry.member_id or 0)
        assert member
        # They are on their way to another table, and their entry is about to follow.
        if member.moved_to:
            continue
        before = [getattr(entry, name) for name in _COUNTED]
        if member.id not in stacks:
            entry.out, entry.forfeited = True, not member.belongs and entry.chips > 0
        _set_chips(entry, stacks.get(member.id, 0), now)
        if before != [getattr(entry, name) for name in _COUNTED]:
            entry.save(update_fields=_COUNTED)


def _set_chips(entry: Entry, chips: int, now: datetime) -> None:
    if entry.chips and not chips:
        entry.fell_at, entry.fell_with = now, entry.chips
    elif chips and not entry.chips:
        entry.bought, entry.fell_at = entry.bought + chips, None
    entry.chips = chips


def places(entries: Sequence[Placed]) -> dict[Placed, int]:
    """As if it ended now: those with chips by their chips, and the rest by when they fell."""
    merits = {
        entry: (not entry.out, entry.chips, entry.fell_at, entry.fell_with * (not entry.chips))
        for entry in entries
    }
    best_first = sorted(merits.values(), reverse=True)
    firsts = {merit: place for place, merit in reversed(list(enumerate(best_first, start=1)))}
    return {entry: firsts[merit] for entry, merit in merits.items()}


def give_places(tournament: Tournament, live: LiveTable) -> None:
    """At a break, to those who have gone out here. They give up their seats, and may watch."""
    remaining = transfers.remaining(live)
    fallen = [each for each in live.members if each.seat is not None and each not in remaining]
    if not fallen:
        return
    entries = list(tournament.entries.filter(removed=False))
    by_member = {entry.member_id: place for entry, place in places(entries).items()}
    for member in fallen:
        member.place = by_member[member.id]
        member.save(update_fields=["place"])
        claims.unseat(live, member, live.table.turn + 1)
