"""The daily deal's page."""

from datetime import UTC, datetime, time, timedelta
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from games.daily import boards, scoring
from games.engine.refusal import Refusal
from games.models import Attempt, DailyDeal
from lobby.api.http import page_number
from lobby.catalogue import game_or_404
from lobby.daily import Outing
from lobby.views.tables import notice
from wording import _


@require_safe
@never_cache
@ensure_csrf_cookie
def daily_page(request: HttpRequest, key: str) -> HttpResponse:
    try:
        outing = Outing.asked(request, game_or_404(key))
    except Refusal as refusal:
        return notice(request, refusal, _("No deal here"))
    return board_page(request, outing, boards.of_accounts(key, outing.day))


def board_page(
    request: HttpRequest, outing: Outing, board: QuerySet[Attempt], **more: Any
) -> HttpResponse:
    number, day = page_number(request), outing.day
    rows, has_more = boards.page(board, number)
    days = DailyDeal.objects.filter(game=outing.game.key).values_list("day", flat=True)
    context = {
        "outing": outing,
        "game": outing.game,
        "terms": outing.terms,
        "coins": scoring.COINS,
        "rows": rows,
        "previous": number - 1,
        "next": has_more and number + 1,
        "own_rank": outing.attempt and boards.rank_of(board, outing.attempt),
        "share": outing.line_to_share(request),
        "earlier_day": days.filter(day__lt=day).order_by("-day").first(),
        "next_deal": datetime.combine(day + timedelta(days=1), time(), UTC),
        **(_spread(outing) if outing.revealed else {}),
    }
    return render(request, "daily/daily.html", context | more)


def _spread(outing: Outing) -> dict[str, Any]:
    bands = boards.spread(boards.scored(outing.game.key, outing.day), outing.terms)
    return {
        "spread": [(band, band.holds(outing.score), band.holds(outing.par)) for band in bands],
        "finishers": sum(band.players for band in bands),
        "fullest": max(band.players for band in bands),
    }
