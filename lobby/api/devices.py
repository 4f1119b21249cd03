"""The route that gives a guest a link to continue on another device."""

from typing import Annotated

import msgspec
from django.http import HttpRequest, JsonResponse
from django.urls import reverse

from accounts.errors import Code
from accounts.guests import devices
from accounts.identity import player_of
from accounts.models import DeviceLink
from games.engine.refusal import Refusal
from games.tables.live import gone
from lobby import links
from lobby.api.http import api, read_body
from wording import N_, _

_TABLE_ID = msgspec.Meta(pattern=r"^[\w-]*\Z", description=N_("a table’s id"))


class NewLink(msgspec.Struct):
    table: Annotated[str, _TABLE_ID] | None = None


@api("POST")
def make_link(request: HttpRequest) -> JsonResponse:
    body, player = read_body(request, NewLink), player_of(request)
    if player is None:
        raise Refusal(Code.GUESTS_ONLY, _("This browser has no guest to continue as."))
    if not player.is_guest:
        raise Refusal(
            Code.GUESTS_ONLY, _("You have an account, so just log in on the other device.")
        )
    if body.table and not player.memberships.filter(table_id=body.table).exists():
        raise gone()
    if devices.made_too_many(player):
        raise Refusal(
            Code.THROTTLED, _("Too many new links. Use the last one, or try again in an hour.")
        )
    token = devices.make(player, body.table or "")
    url = links.reachable(request, reverse("continue", args=[token]))
    seconds = int(DeviceLink.LASTS.total_seconds())
    return JsonResponse({"url": url, "qr": links.qr_svg(url), "expires_in": seconds}, status=201)
