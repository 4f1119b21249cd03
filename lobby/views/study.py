"""The pages that look back at finished games."""

from django.core.cache import cache
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts.identity import player_of
from games.engine import storage
from games.engine.refusal import Refusal
from games.engine.registry import GAMES
from games.models import Member, Standing, Status
from games.study import course
from games.study.reading import Reader
from games.tables.live import LESSON_OPTION
from lobby import course_chart
from lobby.views.tables import notice


@require_safe
@never_cache
def history(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    seats = (
        (player.memberships.all() if player else Member.objects.none())
        .filter(table__status=Status.FINISHED, seat__isnull=False)
        .exclude(standing=Standing.REMOVED)
        .exclude(table__options__has_key=LESSON_OPTION)
        .select_related("table")
        .order_by("-table__played_at", "-id")
    )
    page, rows = Paginator(seats, 20).get_page(request.GET.get("page")), []
    for member in page:
        table, game = member.table, GAMES[member.table.game]
        places = game.places(storage.load(game, table.state, table.state_format))
        rows.append((table, game, places[member.seat or 0], len(places)))
    return render(request, "study/history.html", {"page": page, "rows": rows})


@require_safe
@never_cache
@ensure_csrf_cookie
def review(request: HttpRequest, table_id: str) -> HttpResponse:
    try:
        reader = Reader.after_game(table_id, player_of(request))
    except Refusal as refusal:
        return notice(request, refusal)
    live, game = reader.live, reader.live.game
    outcomes = zip(game.places(live.state), game.scores(live.state), strict=True)
    standings = [
        {
            "place": place,
            "score": score,
            "member": live.at_seat(seat),
            "own": seat == reader.seat,
            "colour": course_chart.colour(seat, reader.seat),
        }
        for seat, (place, score) in sorted(enumerate(outcomes), key=lambda each: each[1][0] or 0)
    ]
    context = {
        "table": live.table,
        "game": game,
        "played": reader.seat is not None,
        "exports": game.hand_histories([], [], table_id) is not None,
        "standings": standings,
        # A finished game never changes, and working this out replays all of it.
        "chart": cache.get_or_set(
            f"course:{table_id}:{reader.seat}",
            lambda: course_chart.lay_out(course.of_game(reader), reader.seat, game),
            3600,
        ),
    }
    return render(request, "study/review.html", context)


@require_safe
@never_cache
@ensure_csrf_cookie
def replay(request: HttpRequest, table_id: str) -> HttpResponse:
    try:
        live = Reader.after_game(table_id, player_of(request)).live
    except Refusal as refusal:
        return notice(request, refusal)
    return render(request, "study/replay.html", {"table": live.table, "game": live.game})


@require_safe
def fair_deals(request: HttpRequest) -> HttpResponse:
    return render(request, "study/fair_deals.html")
