"""A player's public profile."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import ratings
from accounts.identity import player_of
from accounts.models import User
from games.engine.game import AnyGame
from games.engine.registry import GAMES
from lobby import leaderboards, showcase
from lobby.charts.ratings import rating_chart

_CHARTED, _RECENT = 100, 10


@require_safe
@never_cache
def profile(request: HttpRequest, name: str) -> HttpResponse:
    subject = User.objects.named(name).filter(is_active=True).first()
    # A guest has not chosen to be public.
    if subject is None or (subject.is_guest and subject != player_of(request)):
        raise Http404
    recent = subject.results.select_related("ranked_game").order_by("-id")
    context = {
        "subject": subject,
        "summaries": [_summary(subject, game) for game in GAMES.values()],
        **showcase.of(subject, player_of(request)),
        "recent": [
            (result, GAMES[result.ranked_game.game])
            for result in recent.prefetch_related("ranked_game__results__user")[:_RECENT]
        ],
    }
    return render(request, "lobby/profile.html", context)


def _summary(user: User, game: AnyGame) -> dict[str, Any]:
    rating = ratings.rating_of(user, game.key)
    latest = user.results.filter(ranked_game__game=game.key, ranked_game__voided=False).order_by(
        "-id"
    )[:_CHARTED]
    results = list(reversed(latest))
    return {
        "game": game,
        "rating": rating,
        "rank": leaderboards.rank_of(rating),
        "lacks": leaderboards.lacks(rating),
        "record": user.records.filter(game=game.key).first(),
        "shows_figures": user.figures.filter(game=game.key, shown=True).exists(),
        "chart": rating_chart([each.before for each in results] + [rating.rating]),
    }
