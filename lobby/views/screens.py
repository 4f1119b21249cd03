"""The shared screen, and a television's way to it."""

from urllib.parse import urlsplit

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import limits
from accounts.errors import Code, code_named
from accounts.identity import player_of
from games.engine.refusal import Refusal
from games.tables.live import LiveTable
from games.tables.seats import screens
from lobby import invites, links
from lobby.models import Invite
from wording import _


@require_safe
@never_cache
def television(request: HttpRequest) -> HttpResponse:
    """Asks for a code. A GET will do, as nothing changes but this browser's session."""
    if "code" not in request.GET:
        return _ask_for_code(request)
    try:
        invite = invites.find(request, request.GET["code"])
        if invite.table is None:
            return redirect(f"{invite.leads_to}screen/?key={invite.token}")
        live = LiveTable(invite.table)
        if limits.NEW_SCREENS.reached(request):
            raise Refusal(Code.THROTTLED, _("Too many screens from your network. Try again later."))
        screens.admit(live, player_of(request), request.session)
    except Refusal as refusal:
        return _ask_for_code(request, refusal)
    limits.NEW_SCREENS.count(request)
    return redirect("screen", live.table.id)


@require_safe
@never_cache
def screen(request: HttpRequest, table_id: str) -> HttpResponse:
    try:
        live = LiveTable.read(table_id)
        screens.check(live, player_of(request), request.session)
    except Refusal as refusal:
        return _ask_for_code(request, refusal)
    if live.table.successor_id:
        return redirect("screen", live.table.successor_id)
    invite = Invite.objects.get(table__group=live.table.group)
    context = {"game": live.game, "table": live.table}
    context |= way_in(invite.code, invites.link(request, invite))
    return render(request, "screen/screen.html", context)


def way_in(code: str, link: str) -> dict[str, str]:
    """What templates/screen/join.html shows."""
    return {
        "code": code,
        "site": urlsplit(link).netloc,
        "qr": links.qr_source(link),
    }


def _ask_for_code(request: HttpRequest, refusal: Refusal | None = None) -> HttpResponse:
    status = code_named(refusal.code).status if refusal else 200
    return render(request, "screen/television.html", {"refusal": refusal}, status=status)
