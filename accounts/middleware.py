from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from accounts import conduct, languages
from accounts.errors import Code
from accounts.identity import player_of
from accounts.models import Measure, User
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
    "/language/",
    "/me/appeal/",
    "/me/data.json",
    "/me/delete/",
    "/privacy/",
}


def _arrival(request: HttpRequest) -> User | None:
    """Whose request it was when it came. Each look for a guest is a query, so there is one."""
    if "arrival" not in vars(request):
        anonymous = request.path.startswith(_ANONYMOUS)
        vars(request)["arrival"] = None if anonymous else player_of(request)
    player: User | None = vars(request)["arrival"]
    return player


class LanguageMiddleware(MiddlewareMixin):
    """Puts a player's choice before the cookie and the browser, which Django's own goes by."""

    def process_request(self, request: HttpRequest) -> None:
        if player := _arrival(request):
            languages.speak_to(player)

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        is_html = response.get("Content-Type", "").startswith("text/html")
        is_page = request.method == "GET" and is_html and response.status_code in (200, 403)
        if is_page and (player := _arrival(request)):
            languages.note_page(request, player)
            code = languages.chosen_by(player)
            if code and code != request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME):
                # For the page's sockets, and for whatever fails before a player is known.
                response.set_cookie(
                    settings.LANGUAGE_COOKIE_NAME,
                    code,
                    max_age=settings.LANGUAGE_COOKIE_AGE,
                    secure=settings.LANGUAGE_COOKIE_SECURE,
                    samesite="Lax",
                )
        return response


class SanctionsMiddleware(MiddlewareMixin):
    """Stops a suspended player at every route."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        player = _arrival(request)
        if player is None or request.path in _OPEN_WHILE_SUSPENDED:
            return None
        if suspension := conduct.in_force(player, Measure.SUSPENSION):
            if request.path.startswith("/api/"):
                return Code.SUSPENDED.answer(suspension.notice)
            return notice_page(request, suspension)
        return None
