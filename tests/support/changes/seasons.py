"""Seasons, and reporting and moderating clubs and tournaments."""

from django.utils import timezone

from accounts.models import Report
from clubs.models import Club, ClubResult, Season
from tests.support.changes.scenes import by_staff, change, more
from tests.support.seasons import club_of, played, users
from tests.support.senders import Request
from tests.support.tournaments import Evening


@change("/clubs/1/seasons/1/")
def end_a_season(parlour):
    club = club_of(ann := parlour.account("Ann"))
    played(club, ann)
    return Request(ann, f"/clubs/{club.id}/seasons/1/", {"form": "End"}), more(Season.objects)


@change("/clubs/1/seasons/games/1/")
def strike_a_game_out(parlour):
    ann, fields = parlour.account("Ann"), {"form": "Strike", "reason": "Misdeal"}
    request = Request(ann, played(club_of(ann), ann).get_absolute_url(), fields)
    return request, more(ClubResult.objects.filter(struck=True))


@change("/clubs/1/report/")
def report_a_club(parlour):
    path = f"/clubs/{club_of(ann := parlour.account('Ann')).id}/report/"
    return Request(ann, path, {"complaint": "name"}), more(Report.objects)


@change("/c/1/report/")
def report_an_invitation(parlour):
    path = f"{club_of(*users('Ann')).invite_path}report/"
    return Request(parlour.visitor(), path), more(Report.objects)


@change("/tournaments/1/report/")
def report_a_tournament(parlour):
    path = f"/tournaments/{Evening(parlour, 1, start=False).id}/report/"
    return Request(parlour.visitor(), path), more(Report.objects)


@change("/admin/clubs/club/1/change/")
def rename_club(parlour):
    return by_staff(parlour.superuser(), club_of(*users("Ann")), "RenameClub", name="Aces")


@change("/admin/clubs/club/1/change/")
def clear_text(parlour):
    club = club_of(*users("Ann"))
    club.seasons.update(name="Rude")
    return by_staff(parlour.superuser(), club, "ClearText", texts=f"season.{club.seasons.get().pk}")


@change("/admin/clubs/club/1/change/")
def close_club(parlour):
    return by_staff(parlour.superuser(), club_of(*users("Ann")), "CloseClub")


@change("/admin/clubs/club/1/change/")
def reopen_club(parlour):
    club = club_of(*users("Ann"))
    Club.objects.update(closed_at=timezone.now())
    return by_staff(parlour.superuser(), club, "ReopenClub")


@change("/admin/clubs/tournament/1/change/")
def rename_tournament(parlour):
    tournament = Evening(parlour, 1, start=False).row
    return by_staff(parlour.superuser(), tournament, "RenameTournament", name="Cup")


@change("/admin/clubs/tournament/1/change/")
def close_tournament(parlour):
    return by_staff(parlour.superuser(), Evening(parlour, 1, start=False).row, "CloseTournament")
