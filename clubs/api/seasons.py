"""A season's figures, as JSON and as CSV."""

import msgspec
from django.http import HttpRequest, HttpResponse, JsonResponse

from accounts.errors import Code
from accounts.identity import player_of
from clubs import access
from clubs.models import Season
from clubs.seasons import sheets
from games.decoding import from_query
from games.engine.refusal import Refusal
from lobby import spreadsheets
from lobby.api.http import api
from wording import _


class Which(msgspec.Struct):
    #: Its number. Left out, the current one.
    season: int | None = None


@api("GET")
def standings(request: HttpRequest, club_id: str) -> JsonResponse:
    season = _season(request, club_id)
    about = {
        "number": season.number,
        "name": str(season),
        "began_at": season.began_at,
        "ended_at": season.ended_at,
    }
    return JsonResponse({"season": about, "rows": sheets.standings_of(season)})


@api("GET")
def standings_csv(request: HttpRequest, club_id: str) -> HttpResponse:
    season = _season(request, club_id)
    name = f"season-{season.number}-standings"
    return spreadsheets.download(request, name, sheets.STANDINGS, sheets.standings_of(season))


@api("GET")
def results_csv(request: HttpRequest, club_id: str) -> HttpResponse:
    season = _season(request, club_id)
    name = f"season-{season.number}-results"
    return spreadsheets.download(request, name, sheets.RESULTS, sheets.results_of(season))


def _season(request: HttpRequest, club_id: str) -> Season:
    seasons = access.membership(club_id, player_of(request)).club.seasons
    asked = from_query(request.GET.dict(), Which, Code.BAD_REQUEST).season
    found = seasons.filter(ended_at=None) if asked is None else seasons.filter(number=asked)
    if season := found.first():
        return season
    raise Refusal(Code.NOT_FOUND, _("The club has no such season."))
