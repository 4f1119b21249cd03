"""The routes that found, join and run a club, and open its tables."""

from typing import Any

import msgspec
from django.http import HttpRequest, HttpResponse, JsonResponse

from accounts.errors import Code
from accounts.identity import player_of
from clubs import access, door, managing, nights
from clubs.alerts import TableOpened
from clubs.models import Membership, Role
from games.engine.refusal import Refusal
from games.tables.policies import POLICIES
from lobby import links
from lobby.api import tables
from lobby.api.http import api, read_body
from lobby.asking import Named, named_player
from wording import _


class NewClub(msgspec.Struct):
    name: str


class Join(Named):
    code: str


class Change(msgspec.Struct):
    name: str | None = None
    rules: dict[str, dict[str, Any]] = {}


class Appointment(msgspec.Struct):
    role: Role


class NewTable(tables.NewTable):
    club: str | None = None


@api("POST")
def found(request: HttpRequest) -> JsonResponse:
    body, player = read_body(request, NewClub), player_of(request)
    if player is None or player.is_guest:
        raise Refusal(
            Code.ACCOUNT_NEEDED, _("Sign up to found a club. Its members need no account.")
        )
    return JsonResponse(describe(request, door.found(player, body.name)), status=201)


@api("POST")
def join(request: HttpRequest) -> JsonResponse:
    body = read_body(request, Join)
    club = door.find(request, body.code)
    # Checked first, so that a refused request makes no guest.
    door.check_welcome(club, player_of(request))
    player = named_player(request, body)
    return JsonResponse(describe(request, door.join(club, player)))


@api("GET", "POST", "DELETE")
def club(request: HttpRequest, club_id: str) -> HttpResponse:
    player = player_of(request)
    if request.method == "DELETE":
        managing.delete(club_id, player)
        return HttpResponse(status=204)
    if request.method == "POST":
        body = read_body(request, Change)
        managing.change(club_id, player, body.name, body.rules)
    return JsonResponse(describe(request, access.membership(club_id, player)))


@api("POST")
def renew_link(request: HttpRequest, club_id: str) -> JsonResponse:
    return JsonResponse(describe(request, managing.renew_link(club_id, player_of(request))))


@api("POST")
def leave(request: HttpRequest, club_id: str) -> HttpResponse:
    door.leave(club_id, player_of(request))
    return HttpResponse(status=204)


@api("POST", "DELETE")
def member(request: HttpRequest, club_id: str, member_id: int) -> HttpResponse:
    if request.method == "DELETE":
        managing.remove(club_id, player_of(request), member_id)
    else:
        role = read_body(request, Appointment).role
        managing.appoint(club_id, player_of(request), member_id, role)
    return HttpResponse(status=204)


@api("DELETE")
def let_back(request: HttpRequest, club_id: str, removal_id: int) -> HttpResponse:
    managing.let_back(club_id, player_of(request), removal_id)
    return HttpResponse(status=204)


@api("POST")
def create_table(request: HttpRequest) -> HttpResponse:
    """The lobby's route, which knows nothing of clubs, with one more field."""
    body = read_body(request, NewTable)
    if body.club is None:
        return tables.create_table(request)
    with access.acting(body.club, player_of(request)) as own:
        if not POLICIES[body.mode].invites:
            raise Refusal(Code.BAD_REQUEST, _("Only a table with friends can count for a club."))
        if body.options is None:
            body.options = own.club.rules.get(body.game)
        table = tables.open_table(request, body)
        own.club.groups.create(group=table.group)
        TableOpened.by(own, table)
    return JsonResponse(tables.describe(request, table), status=201)


def describe(request: HttpRequest, own: Membership) -> dict[str, Any]:
    club = own.club
    start = nights.next_start(club)
    return {
        "id": club.id,
        "name": club.name,
        "url": club.get_absolute_url(),
        "invite_url": links.reachable(request, club.invite_path),
        "code": club.code,
        "you": own.pk,
        "rules": club.rules,
        "night": start
        and {
            "starts_at": start.isoformat(),
            "zone": club.night.zone,
            "weekly": club.night.weekly,
            "note": club.night.note,
        },
        "members": [
            {
                "id": each.pk,
                "name": each.user.username,
                "role": each.role,
                "reply": start and nights.reply_of(each, start),
            }
            for each in club.memberships.select_related("user").order_by("id")
        ],
        "removed": [
            {"id": each.pk, "name": each.user.username}
            for each in club.removals.select_related("user").order_by("id")
        ]
        if own.role == Role.OWNER
        else None,
    }
