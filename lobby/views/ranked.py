"""The queue page and the leaderboards."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts import lapses, ratings, tiers
from accounts.identity import player_of
from games import offering
from games.engine.refusal import Refusal
from games.tables.policies.ranked import TIME_BANK, TURN_SECONDS
from lobby import leaderboards, pairing
from lobby.api.http import page_number
from lobby.catalogue import game_or_404, ranked_terms
from lobby.views.tables import notice
from wording import _, worded


@require_safe
@never_cache
@ensure_csrf_cookie
def queue_page(request: HttpRequest, key: str) -> HttpResponse:
    game, player = game_or_404(key), player_of(request)
    try:
        offering.check_offered(game)
    except Refusal as refusal:
        return notice(request, refusal)
    clock = _("{turn} s a turn, and a bank of {bank} s", turn=TURN_SECONDS, bank=TIME_BANK)
    context: dict[str, Any] = {"game": game, "terms": [*ranked_terms(game), clock]}
    if player and not player.is_guest:
        own = ratings.rating_of(player, key)
        level, cost = game.minds.level_for(own.rating), lapses.cost(player)
        context |= {
            "own": own,
            "house": {"level": _(level.title()), "rating": game.minds.ratings[level]},
            "lapses": cost and worded(cost),
            "missed": "missed" in request.GET,
            "strong_blocks": pairing.STRONG_BLOCKS,
        }
    return render(request, "lobby/queue.html", context)


@require_safe
@never_cache
def leaderboard(request: HttpRequest, key: str) -> HttpResponse:
    game, player, number = game_or_404(key), player_of(request), page_number(request)
    rows, more = leaderboards.page(key, number)
    context: dict[str, Any] = {
        "game": game,
        "rows": rows,
        "previous": number - 1,
        "next": more and number + 1,
        "climbers": leaderboards.climbers(key),
        "floors": [(tier.label, floor) for tier, floor in tiers.FLOORS.items()],
    }
    if player and not player.is_guest:
        own = ratings.rating_of(player, key)
        context |= {
            "own": own,
            "own_rank": leaderboards.rank_of(own),
            "lacks": leaderboards.lacks(own),
        }
    return render(request, "lobby/leaderboard.html", context)
