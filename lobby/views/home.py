"""The home page and the rules."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts import daily, guests, ledger
from accounts.identity import player_of
from games.engine.refusal import Refusal
from games.study.reading import Reader
from lobby import own_games, people
from lobby.catalogue import game_or_404
from lobby.daily import todays
from lobby.views.tables import notice


@require_safe
@never_cache
@ensure_csrf_cookie
def home(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    context = {
        "own_games": player and own_games.of(player),
        "people": people.seen_by(player),
        "outings": todays(player),
        "bonus": player and daily.on_offer(ledger.wallet_of(player)),
        "name": player.username if player else guests.free_name(),
    }
    return render(request, "lobby/home.html", context)


@require_safe
@never_cache
def people_about(request: HttpRequest) -> HttpResponse:
    """Only those parts of the home page which keep themselves fresh."""
    return render(request, "lobby/about.html", {"people": people.seen_by(player_of(request))})


@require_safe
@ensure_csrf_cookie
def rules(request: HttpRequest, key: str) -> HttpResponse:
    """With a `table`, only those in force there."""
    context: dict[str, object] = {"game": game_or_404(key)}
    if table_id := request.GET.get("table"):
        try:
            live = Reader.at(table_id, player_of(request)).live
        except Refusal as refusal:
            return notice(request, refusal)
        context = {
            "game": live.game,
            "rules": live.table.rules or live.game.rules(live.table.options),
            "ring": live.ring,
            "policy": live.policy,
        }
    return render(request, "lobby/rules.html", context)
