"""What a club's admins may do to its seasons and results."""

from django.core.exceptions import ValidationError
from django.utils import timezone

from accounts import notices
from accounts.models import User
from clubs import access, writings
from clubs.models import ClubResult, Role, Season
from clubs.seasons import standings
from wording import N_, _, define, phrase


def end(season: Season, admin: User, next_name: str) -> Season:
    """Crown its champions, and return the season that follows."""
    with access.acting(season.club_id, admin, Role.ADMIN) as own:
        writings.check_unmuted(admin, next_name)
        if not own.club.seasons.filter(pk=season.pk, ended_at=None).update(ended_at=timezone.now()):
            raise ValidationError(_("This season has already ended."))
        if not season.results.exists():
            raise ValidationError(_("Nothing has been played in this season yet."))
        for row in standings.leaders(standings.of(season)):
            if row.belongs and row.contender.user and row.contender.user != admin:
                crowned = phrase("season.crowned", club=own.club.name)
                notices.tell(row.contender.user, crowned, at_once=False)
        return own.club.seasons.create(number=season.number + 1, name=next_name)


def may_reopen(season: Season) -> bool:
    """Only until a game has finished in the next."""
    following = Season.objects.filter(club=season.club_id, number=season.number + 1)
    return following.filter(ended_at=None, results=None).exists()


def reopen(season: Season, admin: User) -> None:
    with access.acting(season.club_id, admin, Role.ADMIN) as own:
        if not may_reopen(season):
            raise ValidationError(_("This season is open already, or the next has had a game."))
        own.club.seasons.filter(ended_at=None).delete()
        own.club.seasons.filter(pk=season.pk).update(ended_at=None)


def rename(season: Season, admin: User, name: str) -> None:
    with access.acting(season.club_id, admin, Role.ADMIN) as own:
        writings.check_unmuted(admin, name, season.name)
        own.club.seasons.filter(pk=season.pk).update(name=name)


def rule_on(result: ClubResult, admin: User, reason: str, *, struck: bool) -> None:
    """Strike a game out, or put it back."""
    with access.acting(result.season.club_id, admin, Role.ADMIN):
        writings.check_unmuted(admin, reason)
        otherwise = ClubResult.objects.filter(pk=result.pk, struck=not struck)
        if not otherwise.update(
            struck=struck, ruled_by=admin, ruled_at=timezone.now(), reason=reason
        ):
            raise ValidationError(_("That has been done already."))


define(
    "season", {"crowned": N_("The season at the club “{club}” is over, and you are its champion.")}
)
