from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from accounts import conduct
from accounts.errors import Code
from accounts.identity import player_of
from accounts.models import Measure, User
from accounts.views.suspension import notice_page

#: The same for everybody, so there is no call to look at the session.
_ANONYMOUS = ("/avatars/", "/healthz")
_OPEN_WHILE_SUSPENDED = {
    "/accounts/logout/",
    "/accounts/reauthenticate/",
    "/me/appeal/",
    "/me/data.json",
    "/me/delete/",
    "/privacy/",
}


class SanctionsMiddleware(MiddlewareMixin):
    """Stops a suspended player at every route, and shows anyone else their new sanctions."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        player = None if request.path.startswith(_ANONYMOUS) else player_of(request)
        if player is None or request.path in _OPEN_WHILE_SUSPENDED:
            return None
        is_api = request.path.startswith("/api/")
        if suspension := conduct.in_force(player, Measure.SUSPENSION):
            if is_api:
                return Code.SUSPENDED.answer(suspension.notice)
            return notice_page(request, suspension)
        if not is_api:
            _pass_on_news(request, player)
        return None


def _pass_on_news(request: HttpRequest, player: User) -> None:
    for sanction in player.sanctions.filter(seen=False, lifted_at=None):
        if sanction.measure != Measure.SUSPENSION:
            messages.error(request, sanction.notice)
        player.sanctions.filter(pk=sanction.pk).update(seen=True)
