"""The routes of a club's next night."""

from datetime import datetime
from typing import Annotated

import msgspec
from django.http import HttpRequest, JsonResponse

from accounts.identity import player_of
from clubs import access, nights
from clubs.api.clubs import describe
from clubs.models import Reply
from lobby.api.http import api, read_body
from wording import N_

_WALL_CLOCK = N_("a date and time with no offset, such as 2030-03-14T20:00:00")


class NewNight(msgspec.Struct):
    starts: Annotated[datetime, msgspec.Meta(tz=False, description=_WALL_CLOCK)]
    zone: str
    weekly: bool = False
    note: str = ""


class NewReply(msgspec.Struct):
    reply: Reply


@api("POST", "DELETE")
def night(request: HttpRequest, club_id: str) -> JsonResponse:
    player = player_of(request)
    if request.method == "DELETE":
        nights.call_off(club_id, player)
    else:
        body = read_body(request, NewNight)
        nights.arrange(club_id, player, body.starts, body.zone, weekly=body.weekly, note=body.note)
    return JsonResponse(describe(request, access.membership(club_id, player)))


@api("POST")
def reply(request: HttpRequest, club_id: str) -> JsonResponse:
    own = nights.reply(club_id, player_of(request), read_body(request, NewReply).reply)
    return JsonResponse(describe(request, own))
