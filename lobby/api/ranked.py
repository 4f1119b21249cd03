"""The queue and the leaderboards."""

from typing import Any

import msgspec
from django.http import HttpRequest, JsonResponse
from django.urls import reverse

from accounts.errors import Code
from accounts.identity import player_of
from accounts.models import Rating, User
from games.engine.refusal import Refusal
from games.engine.registry import GAMES, find_game
from lobby import leaderboards, looking, pairing, queue
from lobby.api.http import api, page_number, read_body
from lobby.api.tables import describe
from wording import _


class Entry(msgspec.Struct):
    game: str


@api("GET", "POST", "DELETE")
def ticket(request: HttpRequest) -> JsonResponse:
    player = player_of(request)
    if request.method == "POST":
        account = _account(player)
        game = find_game(read_body(request, Entry).game)
        queue.enter(account, game)
        pairing.pair(game)
    elif request.method == "DELETE" and player:
        queue.leave(player)
    return JsonResponse(_status(request, player), status=202 if request.method == "POST" else 200)


@api("POST")
def house(request: HttpRequest) -> JsonResponse:
    account = _account(player_of(request))
    queue.play_the_house(account)
    return JsonResponse(_status(request, account))


@api("GET")
def leaderboard(request: HttpRequest, key: str) -> JsonResponse:
    if key not in GAMES:
        raise Refusal(
            Code.NOT_FOUND,
            _("There is no such game. Choose from: {games}.", games=", ".join(GAMES)),
        )
    rows, more = leaderboards.page(key, page_number(request))
    return JsonResponse({"rows": [_row(*each) for each in rows], "more": more})


def _account(player: User | None) -> User:
    if player is None or player.is_guest:
        raise Refusal(Code.ACCOUNT_NEEDED, _("Ranked games need an account. Sign up or log in."))
    return player


def _status(request: HttpRequest, player: User | None) -> dict[str, Any]:
    state, held = queue.look(player) if player else ("idle", None)
    if held is None or state == "idle":
        return {"status": "idle", "table": None}
    if state == "missed":
        return {"status": "idle", "table": None, "missed": True}
    looking.note(request, held.user, reverse("queue", args=[held.game]), every=1)
    if held.table:
        return {"status": "matched", "table": describe(request, held.table), "game": held.game}
    return {
        "status": "waiting",
        "table": None,
        "game": held.game,
        "waited": int(held.waited.total_seconds()),
        "others": queue.others(held),
        "let_down": held.let_down,
        "house_only": bool(pairing.dodgers(held.game, [held])),
        "house": queue.house_is_open(held),
    }


def _row(rank: int, rating: Rating) -> dict[str, Any]:
    return {
        "rank": rank,
        "name": rating.user.username,
        "rating": rating.rating,
        "tier": rating.tier_name,
        "games": rating.games,
    }
