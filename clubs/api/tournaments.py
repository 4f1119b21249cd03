"""The routes that make, enter and run tournaments."""

from collections.abc import Callable
from datetime import datetime
from typing import Annotated, Any

import msgspec
from django.db import transaction
from django.http import HttpRequest, JsonResponse
from msgspec import UNSET, UnsetType

from accounts import limits
from accounts.errors import Code
from accounts.identity import player_of
from accounts.models import User
from clubs import access as clubs
from clubs import names, writings
from clubs.models import Tournament
from clubs.tournaments import access, board, entering, locks, making, running
from clubs.tournaments.access import MOST_ENTRANTS, Can
from games import offering
from games.engine.refusal import Refusal
from games.tables.policies.tournament import Directed
from games.tables.timing import backlog
from lobby import invites
from lobby.api.http import api, read_body
from lobby.api.tables import describe as describe_table
from lobby.asking import Named, named_player, spend
from wording import N_, _

Bots = Annotated[
    int,
    msgspec.Meta(ge=0, lt=MOST_ENTRANTS, description=N_("a whole number under 200")),
]
Id = Annotated[str, msgspec.Meta(pattern=r"^[\w-]{1,16}\Z", description=N_("an id"))]
Time = Annotated[
    datetime,
    msgspec.Meta(tz=True, description=N_("a time with its zone, like 2030-03-10T19:00:00Z")),
]


class Terms(msgspec.Struct):
    options: dict[str, Any] | None = None
    title: str | None = None
    starts_at: Time | UnsetType | None = UNSET
    bots: Bots | None = None


class New(Terms):
    club: Id | None = None
    name: str | None = None
    exact_name: bool = False


class Join(Named):
    code: str


class Watch(Named):
    table: Id | None = None


class Start(msgspec.Struct):
    bots: Bots | None = None


class Remove(msgspec.Struct):
    player: Annotated[int, msgspec.Meta(ge=0, le=2**63 - 1, description=N_("a player’s id"))]


@api("POST")
def create(request: HttpRequest) -> JsonResponse:
    body = read_body(request, New)
    # Checked first, so that a refused request makes no guest.
    offering.check_offered(making.GAME)
    Directed.checked_options(making.GAME, body.options or {})
    making.check_time(body.starts_at or None)
    _title(body)
    if body.club:
        clubs.membership(body.club, player_of(request))
    spend(limits.NEW_TOURNAMENTS, request)
    maker = named_player(request, Named(name=body.name, exact_name=body.exact_name))
    with clubs.acting(body.club, maker) if body.club else transaction.atomic() as own:
        made = making.make(maker, making.GAME, own.club if own else None)
        with locks.locked(made.id) as tournament:
            _set_terms(tournament, body)
    return JsonResponse(_board(request, made.id), status=201)


@api("POST")
def join(request: HttpRequest) -> JsonResponse:
    body = read_body(request, Join)
    tournament = access.visible(_find(request, body.code), player_of(request))
    entering.enter(tournament.id, named_player(request, body))
    return JsonResponse(_board(request, tournament.id))


@api("GET")
def show(request: HttpRequest, tournament_id: str) -> JsonResponse:
    return JsonResponse(_board(request, tournament_id))


@api("POST")
def start(request: HttpRequest, tournament_id: str) -> JsonResponse:
    bots = read_body(request, Start).bots

    def act(tournament: Tournament) -> None:
        _set_terms(tournament, Terms(bots=bots))
        if tournament.bots and tournament.entries.filter(removed=False).count() == 1:
            backlog.check_room()
        making.start(tournament)

    return _run(request, tournament_id, Can.START, act)


@api("POST")
def change(request: HttpRequest, tournament_id: str) -> JsonResponse:
    terms = read_body(request, Terms)
    return _run(request, tournament_id, Can.CHANGE, lambda each: _set_terms(each, terms))


@api("POST")
def remove(request: HttpRequest, tournament_id: str) -> JsonResponse:
    entry_id = read_body(request, Remove).player
    return _run(request, tournament_id, Can.REMOVE, lambda each: entering.remove(each, entry_id))


@api("POST")
def pause(request: HttpRequest, tournament_id: str) -> JsonResponse:
    # Each writes to every table.
    spend(limits.TOURNAMENT_PAUSES, request)
    return _run(request, tournament_id, Can.PAUSE, lambda each: running.set_paused(each, True))


@api("POST")
def resume(request: HttpRequest, tournament_id: str) -> JsonResponse:
    return _run(request, tournament_id, Can.RESUME, lambda each: running.set_paused(each, False))


@api("POST")
def end(request: HttpRequest, tournament_id: str) -> JsonResponse:
    return _run(request, tournament_id, Can.END, lambda each: running.end(each, player_of(request)))


@api("POST")
def leave(request: HttpRequest, tournament_id: str) -> JsonResponse:
    player = _known_player(request, tournament_id)
    tournament = access.visible(tournament_id, player)
    entering.leave(tournament_id, player)
    # Someone who has left its club can no longer see it, but is owed an answer.
    tournament.refresh_from_db()
    return JsonResponse(board.describe(request, tournament))


@api("POST")
def watch(request: HttpRequest, tournament_id: str) -> JsonResponse:
    body = read_body(request, Watch)
    access.visible(tournament_id, player_of(request))
    player = named_player(request, body)
    member = entering.watch(tournament_id, player, body.table)
    return JsonResponse(describe_table(request, member.table) | {"seat": None})


def _run(
    request: HttpRequest, tournament_id: str, needs: Can, act: Callable[[Tournament], None]
) -> JsonResponse:
    with running.acting(tournament_id, _known_player(request, tournament_id), needs) as tournament:
        act(tournament)
    return JsonResponse(_board(request, tournament_id))


def _set_terms(tournament: Tournament, terms: Terms) -> None:
    making.set_options(tournament, terms.options or {})
    title = _title(terms) or tournament.name
    writings.check_unmuted(tournament.maker, title, tournament.name)
    tournament.name = title
    if terms.starts_at is not UNSET and terms.starts_at != tournament.starts_at:
        making.check_time(terms.starts_at)
        making.set_time(tournament, terms.starts_at)
    if terms.bots is not None:
        tournament.bots = terms.bots


def _title(terms: Terms) -> str | None:
    return names.checked(terms.title) if terms.title and terms.title.strip() else None


def _find(request: HttpRequest, typed: str) -> str:
    found = access.id_in(typed) or access.id_in(invites.find(request, typed).leads_to)
    if found is None:
        raise Refusal(Code.NOT_FOUND, _("That is the code of a table, not of a tournament."))
    return found


def _known_player(request: HttpRequest, tournament_id: str) -> User:
    player = player_of(request)
    access.visible(tournament_id, player)
    if player is None:
        raise Refusal(Code.NOT_HOST, _("You have no part in this tournament."))
    return player


def _board(request: HttpRequest, tournament_id: str) -> dict[str, Any]:
    key = request.GET.get("key", "")
    return board.describe(request, access.visible(tournament_id, player_of(request), key))
