"""Putting clubs and tournaments right."""

from collections.abc import Sequence

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone

from accounts import notices
from accounts.models import User
from clubs import access, names, writings
from clubs.models import Club, ClubResult, Tournament
from clubs.tournaments import running
from staff import audit
from wording import Phrase, _, phrase


@transaction.atomic
def rename_club(staff: User, club: Club, name: str, reason: str) -> None:
    club = _locked(club)
    audit.record(staff, phrase("audit.club_renamed", name=name), club, reason)
    _tell(club.owner, phrase("staff.club_renamed", former=club.name, name=name, reason=reason))
    club.name = name
    club.save(update_fields=["name"])


@transaction.atomic
def set_closed(staff: User, club: Club, reason: str, *, closed: bool) -> None:
    """Nothing of a closed club is lost. Its games play on, but it keeps no result meanwhile."""
    club = _locked(club)
    if bool(club.closed_at) == closed:
        raise ValidationError(_("Someone else has just done that."))
    club.closed_at, club.notice = (timezone.now(), reason) if closed else (None, "")
    club.save(update_fields=["closed_at", "notice"])
    audit.record(
        staff, phrase("audit.club_closed" if closed else "audit.club_reopened"), club, reason
    )
    key = "staff.club_closed" if closed else "staff.club_reopened"
    _tell(club.owner, phrase(key, name=club.name, reason=reason))


@transaction.atomic
def clear(staff: User, club: Club, chosen: Sequence[writings.Writing], reason: str) -> None:
    club = _locked(club)
    writings.clear(club, chosen)
    # The log is then the only place that has them.
    texts = ", ".join(f"“{each.text}”" for each in chosen)
    with_texts = phrase("audit.cleared", reason=reason, texts=texts)
    audit.record(staff, phrase("audit.club_cleared"), club, with_texts)
    _tell(club.owner, phrase("staff.club_cleared", name=club.name, reason=reason))


@transaction.atomic
def rename_tournament(staff: User, tournament: Tournament, name: str, reason: str) -> None:
    running.rename(tournament.id, name)
    ClubResult.objects.filter(source=tournament.id).update(title=name)
    audit.record(staff, phrase("audit.tournament_renamed", name=name), tournament, reason)
    former = names.of_tournament(tournament.name)
    said = phrase("staff.tournament_renamed", former=former, name=name, reason=reason)
    _tell(tournament.maker, said)


@transaction.atomic
def close_tournament(staff: User, tournament: Tournament, reason: str) -> None:
    running.close(tournament.id, reason)
    audit.record(staff, phrase("audit.tournament_closed"), tournament, reason)
    entered = tournament.entries.filter(removed=False).values_list("user", flat=True)
    concerned = {each for each in (tournament.maker_id, *entered) if each}
    title = names.of_tournament(tournament.name)
    notices.tell_all(concerned, phrase("staff.tournament_closed", name=title, reason=reason))


def _locked(club: Club) -> Club:
    if found := access.lock(club.id):
        return found
    raise ValidationError(_("The club has just been deleted."))


def _tell(user: User | None, said: Phrase) -> None:
    if user:
        notices.tell(user, said)
