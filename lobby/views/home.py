"""The home page and the rules."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts import daily, guests, ledger
from accounts.identity import player_of
from accounts.models import User
from games.engine.registry import GAMES
from games.models import OPEN, Standing, Table
from lobby.catalogue import game_or_404


@require_safe
@never_cache
@ensure_csrf_cookie
def home(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    context = {
        "open_tables": player and _open_tables(player),
        "bonus": player and daily.on_offer(ledger.wallet_of(player)),
        "name": player.username if player else guests.free_name(),
    }
    return render(request, "lobby/home.html", context)


@require_safe
@ensure_csrf_cookie
def rules(request: HttpRequest, key: str) -> HttpResponse:
    return render(request, "lobby/rules.html", {"game": game_or_404(key)})


def _open_tables(player: User) -> list[dict[str, object]]:
    tables = Table.objects.filter(
        members__user=player,
        members__standing=Standing.HERE,
        status__in=OPEN,
    )
    latest = tables.defer("state").select_related("invite").order_by("-played_at")[:12]
    return [{"table": table, "game": GAMES[table.game]} for table in latest]
