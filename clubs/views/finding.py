"""The ways to a club: the list of one's own, its link, and the code box."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts import guests
from accounts.identity import player_of
from clubs import codes, door
from clubs.models import Tournament
from clubs.tournaments import access as tournaments
from clubs.views.access import turned_away
from games.engine.refusal import Refusal
from lobby.views import tables


@require_safe
@never_cache
@ensure_csrf_cookie
def clubs_page(request: HttpRequest) -> HttpResponse:
    """With a `code`, it is where the clubs' own code box leads."""
    if "code" in request.GET:
        return _follow_clubs_code(request)
    return render(request, "clubs/clubs.html")


@require_safe
@never_cache
def follow_any_code(request: HttpRequest) -> HttpResponse:
    """Where the home page's code box leads."""
    typed = request.GET.get("code", "")
    if tournament_id := tournaments.id_in(typed):
        return redirect(Tournament(id=tournament_id))
    if codes.is_meant(typed):
        return _follow_clubs_code(request)
    return tables.find_table(request)


@require_safe
@never_cache
@ensure_csrf_cookie
def invitation(request: HttpRequest, code: str) -> HttpResponse:
    """Only looks, and shows nothing but the name. Joining is a POST."""
    player = player_of(request)
    try:
        club = door.find(request, code)
        if player and club.memberships.filter(user=player).exists():
            return redirect(club)
        door.check_welcome(club, player)
    except Refusal as refusal:
        return turned_away(request, refusal)
    name = player.username if player else guests.free_name()
    return render(request, "clubs/invitation.html", {"club": club, "name": name})


def _follow_clubs_code(request: HttpRequest) -> HttpResponse:
    try:
        return redirect(door.find(request, request.GET["code"]).invite_path)
    except Refusal as refusal:
        return turned_away(request, refusal)
