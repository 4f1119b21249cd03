"""The pages under /clubs/ID/seasons/."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.core.paginator import Paginator
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from accounts.errors import Code
from clubs.models import Membership, Season, Tournament
from clubs.seasons import forms, points, race, results, rivalries, running, standings
from clubs.views.access import for_members
from games.engine.refusal import Refusal
from games.models import Member, MemberState
from wording import _

_A_PAGE = 20
_with_forms = require_http_methods(["GET", "HEAD", "POST"])


@require_safe
@for_members
def champions(request: HttpRequest, own: Membership) -> HttpResponse:
    seasons = own.club.seasons.order_by("-number")
    page = Paginator(seasons, _A_PAGE).get_page(request.GET.get("page"))
    leaders = standings.leaders_of(list(page))
    context = {"page": page, "rows": [(each, *leaders.get(each.pk, (0, []))) for each in page]}
    return _render(request, own, "champions", seasons[0], context)


@_with_forms
@for_members
def season_page(request: HttpRequest, own: Membership, number: int) -> HttpResponse:
    season = get_object_or_404(own.club.seasons, number=number)
    offered = _forms(request, season, forms.End, forms.Rename, forms.Reopen)
    if _carried_out(request, own, offered):
        return redirect(season)
    rows = standings.of(season)
    if not season.ended_at:
        standings.mark_movement(season, rows)
    context = {
        "rows": rows,
        "most_points": rows[0].points if rows else 0,
        "leaders": standings.leaders(rows),
        "nets": standings.by_net(rows),
        "chart": race.lay_out(season, rows, own.user),
        "played": season.results.aggregate(
            all=Count("id"), struck=Count("id", filter=Q(struck=True))
        ),
        "example": [points.earned(at, [n for n in range(1, 6) if n != at]) for at in range(1, 6)],
        "formula": points,
        "current": own.club.seasons.get(ended_at=None),
        "forms": offered,
        "may_reopen": own.runs_it and season.ended_at and running.may_reopen(season),
    }
    return _render(request, own, "season", season, context)


@require_safe
@for_members
def games_page(request: HttpRequest, own: Membership, number: int) -> HttpResponse:
    season = get_object_or_404(own.club.seasons, number=number)
    played = results.of(own.club).filter(season=season)
    page = Paginator(played, _A_PAGE).get_page(request.GET.get("page"))
    context = {"page": page, "recent": results.briefly(list(page), own.user)}
    return _render(request, own, "games", season, context)


@_with_forms
@for_members
def result_page(request: HttpRequest, own: Membership, result_id: int) -> HttpResponse:
    result = get_object_or_404(results.of(own.club), pk=result_id)
    offered = _forms(request, result, forms.Strike, forms.PutBack)
    if _carried_out(request, own, offered):
        return redirect(result)
    placings = list(results.in_order().filter(result=result))
    was_there = Member.objects.filter(table=result.source, user=own.user)
    context = {
        "result": result,
        "placings": placings,
        "contested": any(each.contested for each in placings),
        "reviewable": was_there.exclude(state=MemberState.REMOVED).exists(),
        "tournament": Tournament.objects.filter(pk=result.source).first(),
        "forms": offered,
    }
    return _render(request, own, "result", result.season, context)


@require_safe
@for_members
def contender_page(
    request: HttpRequest, own: Membership, number: int, contender_id: int
) -> HttpResponse:
    season = get_object_or_404(own.club.seasons, number=number)
    contender = get_object_or_404(own.club.contenders.select_related("user"), pk=contender_id)
    context = {
        "contender": contender,
        "row": next((row for row in standings.of(season) if row.contender == contender), None),
        "rivalries": rivalries.of(contender, season),
    }
    return _render(request, own, "contender", season, context)


def _forms(
    request: HttpRequest, subject: object, *kinds: type[forms.AdminForm]
) -> dict[str, forms.AdminForm]:
    sent = request.POST.get("form")
    return {k.__name__: k(subject, request.POST if k.__name__ == sent else None) for k in kinds}


def _carried_out(
    request: HttpRequest, own: Membership, offered: dict[str, forms.AdminForm]
) -> bool:
    """False if nothing was sent, or a field needs mending."""
    if request.method != "POST":
        return False
    if not own.runs_it:
        raise Refusal(Code.FORBIDDEN, _("Only the club’s owner and admins can do that."))
    form = next((each for each in offered.values() if each.is_valid()), None)
    if form is None:
        return False
    try:
        form.carry_out(own.user)
    except (ValidationError, Refusal) as error:
        messages.error(request, error.message)
    else:
        messages.success(request, _(form.done))
    return True


def _render(
    request: HttpRequest, own: Membership, page: str, season: Season, context: dict[str, Any]
) -> HttpResponse:
    shared = {"club": own.club, "own": own, "season": season, "tab": page}
    return render(request, f"clubs/seasons/{page}.html", shared | context)
