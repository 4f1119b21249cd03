"""The page on which puzzles are solved. It fetches them itself."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts.identity import player_of
from games import offering
from games.engine.puzzles.puzzle import Difficulty
from games.engine.refusal import Refusal
from games.puzzles import choosing, mistakes
from games.study.reading import Reader
from lobby.catalogue import game_or_404
from lobby.views.tables import notice
from wording import _


@require_safe
@never_cache
@ensure_csrf_cookie
def puzzles(request: HttpRequest, key: str, puzzle_id: str = "") -> HttpResponse:
    game = game_or_404(key)
    try:
        offering.check_offered(game)
        themes = {theme: _(name) for theme, name in choosing.terms_of(game).themes.items()}
        first = puzzle_id and choosing.find(game, puzzle_id).id
    except Refusal as refusal:
        return notice(request, refusal, _("No puzzle here"))
    context = {"game": game, "first": first, "themes": themes, "difficulties": list(Difficulty)}
    return render(request, "puzzles/puzzles.html", context)


@require_safe
@never_cache
@ensure_csrf_cookie
def mistake(request: HttpRequest, table_id: str, turn: int) -> HttpResponse:
    try:
        reader = Reader.after_game(table_id, player_of(request))
        mistakes.turns_of(reader, turn)
    except Refusal as refusal:
        return notice(request, refusal, _("No puzzle here"))
    context = {"game": reader.live.game, "table": reader.live.table, "first": turn}
    return render(request, "puzzles/mistake.html", context)
