"""The switches in Settings."""

from typing import Annotated, Any

import msgspec
from django.http import HttpRequest, JsonResponse
from django.views.decorators.csrf import ensure_csrf_cookie

from accounts.errors import Code
from accounts.identity import player_of
from accounts.models import User
from alerts import keys, subscriptions
from alerts.models import Kind
from games.engine.refusal import Refusal
from lobby.api.http import api, read_body
from wording import N_, _


class Keys(msgspec.Struct):
    p256dh: str = ""
    auth: str = ""


class Browser(msgspec.Struct):
    endpoint: Annotated[
        str, msgspec.Meta(max_length=2000, description=N_("up to 2,000 characters"))
    ]
    keys: Keys


class Choices(msgspec.Struct):
    email: bool | None = None
    turn: bool | None = None
    club: bool | None = None
    tournament: bool | None = None
    match: bool | None = None


@ensure_csrf_cookie
@api("GET", "POST")
def choices(request: HttpRequest) -> JsonResponse:
    if request.method == "POST":
        player, given = _player(request), read_body(request, Choices)
        if given.email is not None:
            subscriptions.set_mail(request, player, given.email)
        kinds = {kind: on for kind in Kind if (on := getattr(given, kind)) is not None}
        subscriptions.set_kinds(player, kinds)
    return JsonResponse(_describe(request))


@api("POST", "DELETE")
def browser(request: HttpRequest) -> JsonResponse:
    if request.method == "POST":
        player, given = _player(request), read_body(request, Browser)
        p256dh, auth = given.keys.p256dh.rstrip("="), given.keys.auth.rstrip("=")
        subscriptions.add_browser(request, player, given.endpoint, p256dh, auth)
    else:
        subscriptions.of_browser(request.session.session_key).delete()
    return JsonResponse(_describe(request))


def _player(request: HttpRequest) -> User:
    if player := player_of(request):
        return player
    raise Refusal(
        Code.FORBIDDEN, _("Join a table or log in first, so that alerts know who you are.")
    )


def _describe(request: HttpRequest) -> dict[str, Any]:
    player = player_of(request)
    here = subscriptions.of_browser(request.session.session_key).filter(user=player)
    return {
        "player": player and ("guest" if player.is_guest else "account"),
        "key": keys.public(),
        "endpoint": here.values_list("endpoint", flat=True).first(),
        "address": player and subscriptions.address_of(player),
        "email": player is not None and player.subscriptions.filter(endpoint=None).exists(),
        **subscriptions.kinds(player),
    }
