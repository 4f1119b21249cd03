from django.urls import include, path

from clubs import daily
from clubs.api import clubs as clubs_api
from clubs.api import nights as nights_api
from clubs.views import clubs, finding, reports

urlpatterns = [
    # These two pass on to the lobby whatever has nothing to do with a club.
    path("join/", finding.follow_any_code, name="find_table"),
    path("api/tables", clubs_api.create_table),
    path("c/<str:code>/report/", reports.report_invitation, name="report_invitation"),
    # Last under c/, as it takes whatever a chat app thought was part of the link.
    path("c/<path:code>", finding.invitation),
    path("clubs/", finding.clubs_page, name="clubs"),
    path("clubs/<slug:club_id>/", clubs.club_page),
    path("clubs/<slug:club_id>/members/", clubs.members_page, name="club_members"),
    path("clubs/<slug:club_id>/daily/<slug:key>/", daily.page, name="club_daily"),
    path("clubs/<slug:club_id>/qr.svg", clubs.qr_code, name="club_qr"),
    path("clubs/<slug:club_id>/night.ics", clubs.calendar, name="club_calendar"),
    path("clubs/<slug:club_id>/report/", reports.report_club, name="report_club"),
    path(
        "tournaments/<slug:tournament_id>/report/",
        reports.report_tournament,
        name="report_tournament",
    ),
    path("api/clubs", clubs_api.found),
    path("api/clubs/join", clubs_api.join),
    path("api/clubs/<slug:club_id>", clubs_api.club),
    path("api/clubs/<slug:club_id>/renew", clubs_api.renew_link),
    path("api/clubs/<slug:club_id>/leave", clubs_api.leave),
    path("api/clubs/<slug:club_id>/members/<int:member_id>", clubs_api.member),
    path("api/clubs/<slug:club_id>/removals/<int:removal_id>", clubs_api.let_back),
    path("api/clubs/<slug:club_id>/daily/<slug:key>", daily.rows),
    path("api/clubs/<slug:club_id>/night", nights_api.night),
    path("api/clubs/<slug:club_id>/reply", nights_api.reply),
    path("", include("clubs.seasons.urls")),
    path("", include("clubs.tournaments.urls")),
]
