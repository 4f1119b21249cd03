"""The way to a table, and its page."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts import guests, limits
from accounts.errors import Code, code_named
from accounts.identity import player_of
from games.engine import storage
from games.engine.refusal import Refusal
from games.models import Member, Mode, Status, Table
from games.tables.live import LiveTable, gone
from games.tables.seats import claims, door
from games.tables.telling import chat
from lobby import invites, links
from lobby.api.tables import describe
from lobby.models import Invite
from wording import _


@require_safe
@never_cache
def find_table(request: HttpRequest) -> HttpResponse:
    """Where the code box leads."""
    try:
        return redirect(invites.find(request, request.GET.get("code", "")))
    except Refusal as refusal:
        return notice(request, refusal)


@require_safe
@never_cache
@ensure_csrf_cookie
def invitation(request: HttpRequest, token: str) -> HttpResponse:
    """Only looks. Joining is a POST, so that a chat app's preview of the link takes no seat."""
    player = player_of(request)
    try:
        invite = invites.find(request, f"/join/{token}/")
        if invite.table is None:
            return redirect(invite.leads_to)
        live = LiveTable(invite.table)
        member = live.find(player) if player else None
        if member and member.belongs:
            return redirect(live.table)
        door.check_welcome(live, player)
    except Refusal as refusal:
        return notice(request, refusal)
    return invite_to(request, live)


def invite_to(request: HttpRequest, live: LiveTable, join_route: str = "") -> HttpResponse:
    player = player_of(request)
    context = {
        "join_route": join_route,
        "table_id": live.table.id,
        "game": live.game,
        "host": live.host,
        "people": live.people,
        "name": player.username if player else guests.free_name(),
        "started": not live.waiting,
        "finished": live.table.status == Status.FINISHED,
        "paused": live.table.status == Status.PAUSED,
        "ring": live.ring,
        "seat_open": bool(claims.open_seats(live)),
        "seat_free": bool(claims.free_seats(live)),
    }
    return render(request, "lobby/invitation.html", context)


@require_safe
@never_cache
@ensure_csrf_cookie
def table_page(request: HttpRequest, table_id: str) -> HttpResponse:
    try:
        live, own = _own_place(request, table_id)
    except Refusal as refusal:
        # Players share the address that they see, and a finished ranked game is public.
        if Table.objects.filter(pk=table_id, mode=Mode.RANKED, status=Status.FINISHED).exists():
            return redirect("review", table_id)
        return notice(request, refusal)
    if own.moved_to:
        return redirect(Table(id=own.moved_to))
    context = {
        "game": live.game,
        "policy": live.policy,
        "group": live.table.group,
        "tournament": storage.for_reader(live.table.bulletin),
        "table": describe(request, live.table),
        "phrases": chat.PHRASES,
        "emotes": chat.EMOTES,
        "chat_length": limits.CHAT_LENGTH,
    }
    return render(request, "table/table.html", context)


@require_safe
@never_cache
def qr_code(request: HttpRequest, table_id: str) -> HttpResponse:
    try:
        invite = Invite.objects.get(table=_own_place(request, table_id)[0].table)
    except (Refusal, Invite.DoesNotExist):
        raise Http404 from None
    return links.qr_response(invites.link(request, invite))


def _own_place(request: HttpRequest, table_id: str) -> tuple[LiveTable, Member]:
    player = player_of(request)
    if player is None:
        raise gone()
    live = LiveTable.read(table_id)
    return live, live.member(player)


def notice(request: HttpRequest, refusal: Refusal, title: str = "") -> HttpResponse:
    """With no title of its own it is about a table, and offers the code box where that may help."""
    code = code_named(refusal.code)
    context = {
        "title": title or _(code.heading),
        "message": refusal.message,
        "ask_code": not title and code not in (Code.UNFINISHED, Code.NOT_OFFERED),
    }
    return render(request, "notice.html", context, status=code.status)
