"""The routes that make and join tables."""

from typing import Annotated, Any, Literal

import msgspec
from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse

from accounts import limits
from accounts.errors import Code
from accounts.identity import player_of
from accounts.models import User
from games import offering
from games.engine.refusal import Refusal
from games.engine.registry import find_game
from games.models import Table
from games.tables.live import gone
from games.tables.policies import POLICIES, policy_of
from games.tables.seats import door, hosting, opening, running
from games.tables.timing import backlog
from lobby import invites, rematch
from lobby.api.http import api, read_body
from lobby.asking import Named, named_player, spend
from lobby.models import Invite
from wording import _

_TURNED_AWAY = "turned_away_from"


class NewTable(Named):
    game: str
    mode: Literal["practice", "friends", "lesson"]
    options: dict[str, Any] | None = None
    resume: Annotated[str, msgspec.Meta(pattern=r"^[\w-]{1,16}\Z")] | None = None
    listed: bool = False


class Join(Named):
    code: str
    watch: bool = False
    wait: bool = False


class Again(msgspec.Struct):
    game: str | None = None
    options: dict[str, Any] | None = None


@api("POST")
def create_table(request: HttpRequest) -> JsonResponse:
    body = read_body(request, NewTable)
    # Checked first, so that a refused request makes no guest.
    POLICIES[body.mode].checked_options(find_game(body.game), body.options or {})
    if body.resume and (resumed := _resume(request, body.resume)):
        return JsonResponse(describe(request, resumed))
    return JsonResponse(describe(request, open_table(request, body)), status=201)


def open_table(request: HttpRequest, body: NewTable) -> Table:
    policy = POLICIES[body.mode]
    if body.listed and not policy.invites:
        raise Refusal(Code.BAD_REQUEST, _("Only a table with friends can be open to anyone."))
    offering.check_start(find_game(body.game))
    if policy.solitary:
        backlog.check_room()
    spend(limits.NEW_TABLES, request)
    host = named_player(request, body)
    with transaction.atomic():
        table = opening.open_table(host, find_game(body.game), policy, body.options or {})
        if policy.invites:
            invites.create(table)
        if body.listed:
            hosting.set_listed(table.id, host, True)
    return table


@api("POST")
def join(request: HttpRequest) -> JsonResponse:
    body = read_body(request, Join)
    invite = invites.find(request, body.code)
    if invite.table_id is None:
        raise Refusal(Code.NOT_FOUND, _("That is the code of a tournament, not of a table."))
    player = named_player(request, body)
    # Someone who watches only because they were turned away still wants a seat.
    wants_seat = not body.watch or request.session.get(_TURNED_AWAY) == invite.pk
    try:
        member = invites.join(
            invite.table_id, player, wants_seat=wants_seat, wait=body.wait or body.watch
        )
    except Refusal as refusal:
        if refusal.code == Code.FULL:
            request.session[_TURNED_AWAY] = invite.pk
        raise
    return JsonResponse(describe(request, member.table) | {"seat": member.seat})


@api("POST")
def play_again(request: HttpRequest, table_id: str) -> JsonResponse:
    body = read_body(request, Again)
    game = None if body.game is None else find_game(body.game)
    player = _known_player(request)
    spend(limits.NEW_TABLES, request)
    member = rematch.play_again(table_id, player, game, body.options or {})
    return JsonResponse(describe(request, member.table) | {"seat": member.seat})


@api("POST")
def leave(request: HttpRequest, table_id: str) -> HttpResponse:
    door.leave(table_id, _known_player(request))
    return HttpResponse(status=204)


def describe(request: HttpRequest, table: Table) -> dict[str, Any]:
    invite = Invite.objects.filter(table=table).first()
    return {
        "id": table.id,
        "url": table.get_absolute_url(),
        "socket": table.socket_path,
        "code": invite and invite.code,
        "invite_url": invite and invites.link(request, invite),
    }


def _resume(request: HttpRequest, table_id: str) -> Table | None:
    table = Table.objects.filter(pk=table_id).first()
    if table is None or not policy_of(table).solitary:
        return None
    try:
        running.set_paused(table_id, _known_player(request), False)
    except Refusal:
        return None
    return table


def _known_player(request: HttpRequest) -> User:
    player = player_of(request)
    if player is None:
        raise gone()
    return player
