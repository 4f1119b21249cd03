"""The pages that look back at finished games."""

from typing import Any

from django.core.cache import cache
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts.identity import player_of
from games.engine import storage
from games.engine.refusal import Refusal
from games.engine.registry import GAMES
from games.models import Member, ResultLine, Status, Table
from games.study import scores
from games.study.reading import Reader
from games.tables.policies import POLICIES
from lobby.charts import scores as score_chart
from lobby.views.tables import notice


@require_safe
@never_cache
def history(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    lines = player.result_lines.all() if player else ResultLine.objects.none()
    latest = lines.with_void().select_related("member").order_by("-at", "-id")
    page = Paginator(latest, 20).get_page(request.GET.get("page"))
    rows = [(line, GAMES[line.game], POLICIES[line.mode]) for line in page]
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
    # A finished game never changes, and working this out replays all of it.
    key = f"chart:{table_id}:{reader.member and reader.member.id}:{get_language()}"
    chart = cache.get_or_set(key, lambda: _chart(reader), 3600) or {}
    context = {
        "table": live.table,
        "policy": live.policy,
        "void": live.void,
        "ring": live.ring,
        "game": game,
        "played": reader.seat is not None,
        "exports": game.hand_histories([], [], table_id) is not None,
        "standings": _standings(reader, chart["colours"]),
        "tournament": storage.for_reader(live.table.bulletin),
        "other_tables": _other_tables(reader),
        "chart": chart,
    }
    return render(request, "study/review.html", context)


def _standings(reader: Reader, colours: dict[int, str]) -> list[dict[str, Any]]:
    """By place or, at a tournament's table, which places nobody, by what each won there."""
    live = reader.live
    outcomes = live.game.standings(live.state)
    placed = ResultLine.objects.filter(member__table=live.table, place__isnull=False)
    lines = {line.member_id: line for line in placed}
    rows: list[dict[str, Any]] = [
        {
            "line": lines.get(member.id),
            "member": member,
            "own": member == reader.member,
            "colour": colours[member.entrant],
            "bought": outcomes[member.entrant].bought,
            "net": outcomes[member.entrant].score - outcomes[member.entrant].bought,
        }
        for member in live.members
        if member.entrant in colours and (member.id in lines or live.policy.directed)
    ]
    if live.policy.directed:
        return sorted(rows, key=lambda row: -row["net"])
    return sorted(rows, key=lambda row: (row["line"].place, row["member"].entrant))


def _other_tables(reader: Reader) -> list[Table]:
    """The finished ones at which they played in the same tournament."""
    table = reader.live.table
    if not (reader.member and reader.live.policy.directed):
        return []
    played = Member.objects.filter(user=reader.member.user, entrant__isnull=False)
    others = Table.objects.filter(group=table.group, status=Status.FINISHED).exclude(pk=table.pk)
    return sorted(others.filter(members__in=played), key=lambda each: each.played_at)


def _chart(reader: Reader) -> dict[str, Any]:
    progress = scores.of_game(reader)
    return score_chart.lay_out(progress, progress.own, reader.live.game)


@require_safe
@never_cache
@ensure_csrf_cookie
def replay(request: HttpRequest, table_id: str) -> HttpResponse:
    try:
        live = Reader.after_game(table_id, player_of(request)).live
    except Refusal as refusal:
        return notice(request, refusal)
    context = {"table": live.table, "game": live.game, "void": live.void, "ring": live.ring}
    return render(request, "study/replay.html", context)


@require_safe
def fair_deals(request: HttpRequest) -> HttpResponse:
    return render(request, "study/fair_deals.html")
