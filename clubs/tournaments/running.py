"""What its maker, a club's admin or staff may do to a tournament."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils import timezone

from accounts import notices
from accounts.errors import Code
from accounts.models import User
from clubs import names
from clubs.models import Tournament
from clubs.tournaments import access, ending, levels, locks, standings, tables
from clubs.tournaments.access import Can
from games.engine.refusal import Refusal
from games.models import OPEN, EndReason, Status
from games.tables.timing import clock
from wording import N_, _, define, phrase

define("tournament", {"called_off": N_("{title}, which you had entered, was called off.")})


@contextmanager
def acting(tournament_id: str, user: User, needs: Can) -> Iterator[Tournament]:
    with locks.locked(tournament_id) as tournament:
        access.require(tournament, user, needs)
        tournament.played_at = max(tournament.played_at, timezone.now())
        yield tournament


def set_paused(tournament: Tournament, paused: bool) -> None:
    """Every table stops where it is, in the middle of a hand too."""
    tournament.status = Status.PAUSED if paused else Status.PLAYING
    levels.catch_up(tournament)
    with locks.open_tables(tournament) as lives:
        field = standings.field(tournament)
        for live in lives:
            live.table.status = tournament.status
            tables.brief(tournament, live, field, (live.table.bulletin or {})["holding"])
            clock.restart(live)


def end(tournament: Tournament, by: User | None) -> None:
    if tournament.in_progress:
        ending.finish(tournament, EndReason.ENDED)
    else:
        ending.close(tournament, EndReason.ABANDONED)
        others = tournament.entries.filter(removed=False, user__isnull=False).exclude(user=by)
        said = phrase("tournament.called_off", title=names.of_tournament(tournament.name))
        notices.tell_all(others.values_list("user", flat=True), said)


def close(tournament_id: str, notice: str) -> None:
    """By staff."""
    with locks.locked(tournament_id) as tournament:
        if tournament.status not in OPEN:
            raise Refusal(Code.ILLEGAL, _("That tournament is already over."))
        ending.close(tournament, EndReason.STAFF, notice)


def rename(tournament_id: str, title: str) -> None:
    with locks.locked(tournament_id) as tournament:
        tournament.name = title
        with locks.tables(tournament.tables.values_list("id", flat=True)) as lives:
            for live in lives.values():
                tables.retitle(live.table, title)
