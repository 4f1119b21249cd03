"""A user's tournaments as a whole: moving them to an account, listing them, and letting go."""

from contextlib import suppress
from typing import Any

from django.db.models import Q

from accounts.models import User
from clubs.models import Tournament
from clubs.tournaments import entering, locks, running
from games.engine.refusal import Refusal
from games.models import Status
from games.tables import ownership


def hand_over(guest: User, account: User) -> None:
    """Except where the account has a part of its own, as two seats could meet at one table."""
    for tournament_id in _ids(guest):
        # It may have been forgotten in the meantime.
        with suppress(Refusal), locks.locked(tournament_id) as tournament:
            Tournament.objects.filter(pk=tournament_id, maker=guest).update(maker=account)
            entered = tournament.entries.filter(user=account).exists()
            if entered and tournament.status == Status.WAITING:
                # Or it would be dealt in with nobody to play it.
                tournament.entries.filter(user=guest, removed=False).delete()
            at_a_table = account.memberships.filter(table__group=tournament_id).exists()
            if entered or at_a_table:
                continue
            places = guest.memberships.filter(table__group=tournament_id)
            with locks.tables(places.values_list("table", flat=True)) as lives:
                for live in lives.values():
                    ownership.hand_over_place(live, guest, account)
                tournament.entries.filter(user=guest).update(user=account)
            guest.result_lines.filter(member__user=account).update(user=account)


def abandon(user: User, **filters: Any) -> None:
    """For a user deleted, or removed from a club. Whoever entered first runs what they made."""
    for tournament_id in _ids(user, **filters):
        with suppress(Refusal):
            entering.leave(tournament_id, user)
            with locks.locked(tournament_id) as tournament:
                if tournament.maker_id == user.pk:
                    _hand_on(tournament, user)


def _hand_on(tournament: Tournament, maker: User) -> None:
    staying = tournament.entries.filter(removed=False, forfeited=False, user__isnull=False)
    if tournament.club_id:
        staying = staying.filter(user__clubs__club=tournament.club_id)
    heir = staying.exclude(user=maker).values_list("user", flat=True).first()
    Tournament.objects.filter(pk=tournament.id).update(maker=heir)
    if heir is None and tournament.status == Status.WAITING:
        running.end(tournament, maker)


def export(user: User) -> dict[str, Any]:
    entries = {each.tournament_id: each for each in user.tournament_entries.all()}
    fields = ("chips", "bought", "place", "forfeited", "removed", "coins")
    rows = [
        {
            "title": each.name,
            "at": each.created_at,
            "status": each.status,
            "options": each.options,
            "made_it": each.maker_id == user.pk,
            "entry": (entry := entries.get(each.id))
            and {name: getattr(entry, name) for name in fields},
        }
        for each in Tournament.objects.filter(pk__in=_ids(user)).order_by("created_at")
    ]
    return {"tournaments": rows}


def _ids(user: User, **filters: Any) -> list[str]:
    entered = Q(pk__in=user.tournament_entries.values("tournament"))
    watched = Q(pk__in=user.memberships.values("table__group"))
    own = Tournament.objects.filter(Q(maker=user) | entered | watched, **filters)
    return list(own.values_list("id", flat=True))
