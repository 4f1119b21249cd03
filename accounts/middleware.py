from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from accounts import conduct
from accounts.errors import Code
from accounts.identity import player_of
from accounts.models import Measure
from accounts.views.suspension import notice_page

#: The same for everybody, so there is no call to look at the session.
_ANONYMOUS = (
    *("/alerts-worker.js", "/alerts/off/", "/avatars/", "/healthz"),
    *("/site/", "/static/", "/words/"),
)
_OPEN_WHILE_SUSPENDED = {
    "/accounts/logout/",
    "/accounts/reauthenticate/",
    "/house-rules/",
    "/me/appeal/",
    "/me/data.json",
    "/me/delete/",
    "/privacy/",
}


class SanctionsMiddleware(MiddlewareMixin):
    """Stops a suspended player at every route."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        player = None if request.path.startswith(_ANONYMOUS) else player_of(request)
        if player is None or request.path in _OPEN_WHILE_SUSPENDED:
            return None
        if suspension := conduct.in_force(player, Measure.SUSPENSION):
            if request.path.startswith("/api/"):
                return Code.SUSPENDED.answer(suspension.notice)
            return notice_page(request, suspension)
        return None
