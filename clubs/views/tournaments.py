"""A tournament's pages. Each comes with the API's JSON, and its script draws the rest."""

from collections.abc import Callable
from functools import cache, wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import get_language
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts import guests
from accounts.errors import code_named
from accounts.identity import player_of
from clubs import access as clubs
from clubs import names
from clubs.models import Tournament
from clubs.tournaments import access, board, making
from clubs.views.access import turned_away
from games import offering
from games.engine.refusal import Refusal
from games.engine.registry import GAMES
from games.tables.policies.tournament import Directed
from lobby import catalogue, invites, links
from lobby.views.screens import way_in
from lobby.views.tables import notice
from wording import _


def _page(view: Callable[[HttpRequest, Tournament], HttpResponse]) -> Callable[..., HttpResponse]:
    """Passes the view the tournament in place of its id, if the reader may see it."""

    @wraps(view)
    def answer(request: HttpRequest, tournament_id: str) -> HttpResponse:
        try:
            key = request.GET.get("key", "")
            tournament = access.visible(tournament_id, player_of(request), key)
        except Refusal as refusal:
            context = {"title": _("No tournament here"), "message": refusal.message}
            status = code_named(refusal.code).status
            return render(request, "tournaments/unseen.html", context, status=status)
        return view(request, tournament)

    return require_safe(never_cache(ensure_csrf_cookie(answer)))


@require_safe
@never_cache
@ensure_csrf_cookie
def new(request: HttpRequest) -> HttpResponse:
    try:
        offering.check_offered(making.GAME)
    except Refusal as refusal:
        return notice(request, refusal)
    club_id = request.GET.get("club")
    try:
        club = clubs.membership(club_id, player_of(request)).club if club_id else None
    except Refusal as refusal:
        return turned_away(request, refusal, private=True)
    context = _shared(request, making.GAME.key) | {"club": club, "tournament": None}
    return render(request, "tournaments/form.html", context)


@_page
def lobby(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    context = _shared(request, tournament.game)
    context["tournament"] = board.describe(request, tournament)
    return render(request, "tournaments/lobby.html", context)


@_page
def change(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    described = board.describe(request, tournament)
    if access.Can.CHANGE not in described["can"]:
        return redirect(tournament)
    # Or saving would store the reader's own word for an untitled one.
    typed = "" if tournament.name == names.UNTITLED else tournament.name
    context = _shared(request, tournament.game) | {"tournament": described, "typed_title": typed}
    return render(request, "tournaments/form.html", context)


@_page
def review(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    """Leads to the review of the reader's last table, which links to their others."""
    own = access.entry_of(tournament, player_of(request))
    return redirect("review", own.member.table_id) if own and own.member else redirect(tournament)


@_page
def screen(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    described = board.describe(request, tournament)
    context = {"tournament": described, **way_in(described["code"], described["invite_url"])}
    return render(request, "tournaments/screen.html", context)


@_page
def qr_code(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    link = invites.link(request, tournament.invite)
    return links.qr_response(link)


def _shared(request: HttpRequest, game: str) -> dict[str, Any]:
    player = player_of(request)
    return {
        "game": GAMES[game],
        "catalogue": _catalogue(game, get_language()),
        "name": player.username if player else guests.free_name(),
        "most": access.MOST_ENTRANTS,
        "longest_title": names.LONGEST,
    }


@cache
def _catalogue(game: str, language: str) -> dict[str, Any]:
    """In place of the one that every other page carries. It is kept for each language."""
    entry = catalogue.entry(GAMES[game], Directed)
    is_ring = GAMES[game].floor.is_ring
    entry["presets"] = [each for each in entry["presets"] if not is_ring(each["options"])]
    return {game: entry}
