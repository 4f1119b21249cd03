"""A player's figures, for themselves and for whomever they show them to."""

from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.identity import player_of
from accounts.models import User
from accounts.views.access import for_players
from games.engine.figures import comparing, tally
from games.engine.figures.scorebook import Gain
from games.engine.registry import GAMES
from games.figures import totals
from games.models import Figures
from lobby.catalogue import game_or_404
from lobby.charts import figures as figure_chart
from wording import N_, _

_WINS = Gain(
    totals.OVER_PAR,
    N_("Wins above par"),
    N_(
        "Par is an even share of the wins: one game in two against one rival, and one in six at a "
        "table of six."
    ),
    N_("wins"),
)


@require_http_methods(["GET", "HEAD", "POST"])
@for_players
def own(request: HttpRequest, player: User, key: str) -> HttpResponse:
    game = game_or_404(key)
    if request.method == "POST":
        # A guest has no public profile to show them on.
        shown = request.POST.get("shown") == "yes" and not player.is_guest
        Figures.objects.update_or_create({"shown": shown}, user=player, game=key)
        if shown:
            said = N_("Your {game} figures are now on your profile.")
        else:
            said = N_("Your {game} figures are now private.")
        messages.success(request, _(said, game=_(game.name)))
        return redirect("figures", key)
    figures = player.figures.filter(game=key).first() or Figures(game=key)
    context = _context(request, figures)
    found = context["readings"]
    context |= {
        "own": True,
        "waiting": player.result_lines.uncounted().filter(game=key).exists(),
        "leaking": comparing.worst(found),
        "judged": sum(not each.lacks for each in found),
    }
    return render(request, "figures/page.html", context)


@require_safe
@never_cache
def shown(request: HttpRequest, key: str, name: str) -> HttpResponse:
    subject = User.objects.named(name).filter(is_active=True).first()
    if subject and subject == player_of(request) and key in GAMES:
        return redirect("figures", key)
    public = list(subject.figures.filter(shown=True)) if subject else []
    figures = next((each for each in public if each.game == key), None)
    if figures is None:
        raise Http404
    context = {"subject": subject, "shown_games": [each.game for each in public]}
    return render(request, "figures/page.html", _context(request, figures) | context)


def _context(request: HttpRequest, figures: Figures) -> dict[str, Any]:
    game, lately = GAMES[figures.game], totals.lately(figures)
    book, recent = game.scorebook, lately if "lately" in request.GET else None
    counted = recent[1] if recent else figures.tally
    return {
        "game": game,
        "figures": figures,
        "wins": int(tally.overall(figures.tally, totals.WINS).total),
        "wins_chart": figure_chart.lay_out(figures, _WINS),
        "gain_chart": book and figure_chart.lay_out(figures, book.gain),
        "readings": comparing.readings(book, counted) if book else [],
        "latest_games": lately and lately[0],
        "lately": bool(recent),
    }
