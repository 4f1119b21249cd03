"""A club's own pages, for its members."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from clubs import calendar_file, company, daily, nights, seasons, tables
from clubs.models import Membership, Reply
from clubs.tournaments import board, listing
from clubs.views.access import for_members
from games import offering
from games.tables.policies.options import ABSENT
from lobby import links, looking
from wording import _

#: What the options form gives if it is left alone: no clock, so the table waits.
_USUAL_RULES = {ABSENT.name: "wait"}


@require_safe
@for_members
def club_page(request: HttpRequest, own: Membership) -> HttpResponse:
    club, context = own.club, _shared(request, own)
    looking.note(request, own.user, club.get_absolute_url())
    here = [each for each in context["people"] if each.here]
    context |= {
        "here": sorted(here, key=lambda each: not each.at_a_table),
        "tables": tables.open_to(club, own.user),
        "tournaments": listing.for_reader(board.of_club(club), own.user),
        "rules": {game.key: club.rules.get(game.key, _USUAL_RULES) for game in offering.offered()},
        **_night(own, context["people"]),
    }
    # The standings cost the most, and change only when a game ends.
    if context["fresh"] != "now":
        context["seasons"] = seasons.summary(club, own.user)
        context["daily_leaders"] = daily.leaders(own)
    return render(request, "clubs/club.html", context)


@require_safe
@for_members
def members_page(request: HttpRequest, own: Membership) -> HttpResponse:
    removals = own.club.removals.select_related("user").order_by("-at")
    return render(request, "clubs/members.html", _shared(request, own) | {"removals": removals})


@require_safe
@for_members
def qr_code(request: HttpRequest, own: Membership) -> HttpResponse:
    link = links.reachable(request, own.club.invite_path)
    return links.qr_response(link)


@require_safe
@for_members
def calendar(request: HttpRequest, own: Membership) -> HttpResponse:
    club = own.club
    start = nights.next_start(club)
    if start is None:
        raise Http404
    text = calendar_file.written(
        club.night, start, links.reachable(request, club.get_absolute_url())
    )
    name = slugify(club.name, allow_unicode=True) or _("club")
    headers = {"Content-Disposition": content_disposition_header(True, f"{name}.ics")}
    return HttpResponse(text, content_type="text/calendar; charset=utf-8", headers=headers)


def _shared(request: HttpRequest, own: Membership) -> dict[str, Any]:
    """With `fresh`, the page is drawn without its frame, for static/js/club/fresh.js."""
    club = own.club
    company.note_visit(own)
    return {
        "club": club,
        "own": own,
        "people": company.of(club),
        "invite": {"code": club.code, "invite_url": links.reachable(request, club.invite_path)},
        "fresh": request.GET.get("fresh"),
    }


def _night(own: Membership, people: list[company.Person]) -> dict[str, Any]:
    start = nights.next_start(own.club)
    if start is None:
        return {"night": None}
    replies = [(each.membership.user, nights.reply_of(each.membership, start)) for each in people]
    return {
        "night": own.club.night,
        "start": start,
        "wall_clock": start.replace(tzinfo=None).isoformat(timespec="minutes"),
        "under_way": start <= timezone.now(),
        "own_reply": nights.reply_of(own, start),
        "replies": [(kind, [user for user, said in replies if said == kind]) for kind in Reply],
    }
