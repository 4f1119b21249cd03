"""The one place where a tournament ends."""

from django.utils import timezone

from clubs.models import Entry, Tournament
from clubs.tournaments import locks, standings, tables
from clubs.tournaments.signals import tournament_finished
from games.engine.moves import Kind, Move
from games.models import EndReason, Mover, Status
from games.tables.moving import finishing, steps


def finish(tournament: Tournament, reason: EndReason) -> None:
    """Whoever still has chips is placed by them. Paying is left for `payout`, which takes time."""
    with locks.open_tables(tournament) as lives:
        for live in lives:
            steps.take(live, Move(Kind.CALL_OFF), Mover.DEALER)
        entries = list(tournament.entries.filter(removed=False).select_related("user"))
        for entry in entries:
            entry.out = not entry.chips
        for entry, place in standings.places(entries).items():
            entry.place = place
        Entry.objects.bulk_update(entries, ["out", "place"])
        _stop(tournament, Status.FINISHED, reason)
        tournament.due_at = timezone.now()
        places, field = (
            {each.member_id: each.place for each in entries},
            standings.field(tournament),
        )
        for live in lives:
            for member in live.members:
                if member.id in places and member.place != places[member.id]:
                    member.place = places[member.id]
                    member.save(update_fields=["place"])
            tables.brief(tournament, live, field)
            finishing.finish(live, reason)
        tournament_finished.send(sender=Tournament, tournament=tournament, entries=entries)


def close(tournament: Tournament, reason: EndReason, notice: str = "") -> None:
    """With no result, so that nobody is placed or paid."""
    _stop(tournament, Status.CLOSED, reason)
    tournament.notice = notice
    with locks.open_tables(tournament) as lives:
        for live in lives:
            finishing.close(live.table, reason)
            live.table.notice = notice


def _stop(tournament: Tournament, status: Status, reason: EndReason) -> None:
    tournament.status, tournament.end_reason = status, reason
    tournament.played_at = timezone.now()
    tournament.due_at = tournament.break_ends = tournament.playing_since = None
