"""The routes that make and join tables."""

from typing import Annotated, Any, Literal

import msgspec
from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse

from accounts import limits, names
from accounts.errors import Code
from accounts.guests import ensure_player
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
from lobby.models import Invite
from wording import N_, _

_TURNED_AWAY = "turned_away_from"
_TOO_MANY = {
    "guests": N_("Too many new guests from your network. Try again later."),
    "pauses": N_("Too many new pauses from your network. Try again later."),
    "tables": N_("Too many new tables from your network. Try again later."),
    "tournaments": N_("Too many new tournaments from your network. Try again later."),
    "tries": N_("Too many new tries from your network. Try again later."),
}


class NewTable(msgspec.Struct):
    game: str
    mode: Literal["practice", "friends", "lesson"]
    options: dict[str, Any] | None = None
    resume: Annotated[str, msgspec.Meta(pattern=r"^[\w-]{1,16}\Z")] | None = None
    name: str | None = None
    exact_name: bool = False
    listed: bool = False


class Join(msgspec.Struct):
    code: str
    name: str | None = None
    exact_name: bool = False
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
    spend(limits.NEW_TABLES, request, "tables")
    host = named_player(request, body.name, exact=body.exact_name)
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
    player = named_player(request, body.name, exact=body.exact_name)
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
    spend(limits.NEW_TABLES, request, "tables")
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


def named_player(request: HttpRequest, typed: str | None, *, exact: bool) -> User:
    """Whoever asks, made a guest if they are a visitor."""
    player = player_of(request)
    own = player.username if player else None
    name = names.checked(typed, own=own) if typed and typed.strip() else None
    if player is None:
        spend(limits.NEW_GUESTS, request, "guests")
    return ensure_player(request, name, exact=exact)


def spend(limit: limits.AddressLimit, request: HttpRequest, things: str) -> None:
    if limit.reached(request):
        raise Refusal(Code.THROTTLED, _(_TOO_MANY[things]))
    limit.count(request)


def _known_player(request: HttpRequest) -> User:
    player = player_of(request)
    if player is None:
        raise gone()
    return player
