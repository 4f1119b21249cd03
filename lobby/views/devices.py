"""Where a guest's link to continue on another device leads."""

from contextlib import suppress

from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.guests import devices, switching
from accounts.guests.devices import Obstacle
from accounts.identity import guest_of, player_of
from accounts.models import DeviceLink, User
from games.engine.refusal import Refusal
from games.models import Member, Status, Table
from games.tables.seats import door
from wording import _

_STATUS = {Obstacle.UNKNOWN: 404, Obstacle.SUSPENDED: 403}


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def continue_here(request: HttpRequest, token: str) -> HttpResponse:
    """A GET only asks, so that a chat app's preview of the link does not spend it."""
    link = devices.find(token)
    response = _answer(request, link) if link else _turn_away(request, Obstacle.UNKNOWN)
    # Under no-referrer the form would send a null Origin, and fail the CSRF check.
    response["Referrer-Policy"] = "strict-origin"
    return response


def _answer(request: HttpRequest, link: DeviceLink) -> HttpResponse:
    guest, former = link.guest, guest_of(request)
    arrived = player_of(request) == guest
    if not arrived and (obstacle := devices.obstacle(request, link)):
        return _turn_away(request, obstacle)
    table = Table.objects.filter(pk=link.table_id, members__user=guest).defer("state").first()
    if request.method != "POST":
        leaves = former and _doubled_at(former, guest)
        context = {"guest": guest, "link": link, "table": table, "gives_up_place": leaves}
        return render(request, "lobby/continue.html", context)
    if not arrived:
        if not devices.spend(request, link):
            return _turn_away(request, Obstacle.USED)
        if former:
            _make_way(former, guest)
        switching.become(request, guest)
        if table is None:
            messages.success(request, _("You are {name} in this browser too.", name=guest.username))
    return redirect(table or "home")


def _doubled_at(former: User, guest: User) -> list[str]:
    """The tables where this browser came in as a stranger to its own seat, and holds no cards."""
    shared = guest.memberships.exclude(state__in=Member.GONE).values("table_id")
    places = former.memberships.exclude(state__in=Member.GONE).filter(
        Q(seat=None) | Q(table__status=Status.WAITING), table_id__in=shared
    )
    return list(places.values_list("table_id", flat=True))


def _make_way(former: User, guest: User) -> None:
    for table_id in _doubled_at(former, guest):
        # The table may have been forgotten in the meantime.
        with suppress(Refusal):
            door.leave(table_id, former)


def _turn_away(request: HttpRequest, obstacle: Obstacle) -> HttpResponse:
    status = _STATUS.get(obstacle, 410)
    return render(request, "lobby/cannot_continue.html", {"obstacle": obstacle}, status=status)
