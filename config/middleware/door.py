"""What an outsider may still reach on a closed site. A route that is not listed here is shut.

Each is given by its name or, if it has none, as its URLconf spells it.
"""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin

from accounts import admission as accounts
from accounts.errors import Code
from accounts.identity import player_of
from accounts.views.invitation import turn_away
from games import admission
from games.engine.refusal import Refusal
from venue import current
from wording import _

ALWAYS = {
    # The same for everybody.
    *("healthz", "avatar", "alerts-worker.js", "logo", "accent", "manifest", "words"),
    *("privacy", "house_rules", "choose_language", "static/<slug:release>/js/<path:name>"),
    # The ways in.
    *("first_run", "site_invitation", "continue", "switch_back", "admin:index", "admin:login"),
    *("account_login", "account_logout", "account_inactive", "mfa_authenticate"),
    *("account_reset_password", "account_reset_password_done", "account_confirm_email"),
    *("account_reset_password_from_key", "account_reset_password_from_key_done"),
    *("github_login", "github_callback", "google_login", "google_callback"),
    *("socialaccount_login_cancelled", "socialaccount_login_error"),
    # A guest from before the site was closed keeps their rights.
    *("download_data", "delete_account", "appeal", "alerts_off"),
}
SIGNING_UP = {"accounts/signup/", "socialaccount_signup"}

# The rest are for friends, where the owner allows table links.
FINDING_A_TABLE = {"find_table", "join/<slug:token>/", "api/join", "television", "rules"}
AT_A_TABLE = {
    *("t/<slug:table_id>/", "t/<slug:table_id>/qr.svg", "screen", "review", "replay"),
    *(f"api/tables/<slug:table_id>/{end}" for end in ("again", "leave", "replay", "review")),
    *(f"api/tables/<slug:table_id>/hands{end}" for end in ("", ".phhs", "/<int:hand_no>/proof")),
    *("ledger_csv", "fair_deals", "api/me", "api/device-link", "api/regard", "api/reports"),
    *("api/alerts", "api/alerts/browser"),
}


class DoorMiddleware(MiddlewareMixin):
    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], args: Any, kwargs: dict[str, Any]
    ) -> HttpResponse | None:
        match = request.resolver_match
        assert match
        route = match.view_name if match.url_name else match.route
        try:
            _check(request, route, kwargs.get("table_id"))
        except Refusal as refusal:
            response = _answer(request, route, refusal)
            add_never_cache_headers(response)
            return response
        return None


def _check(request: HttpRequest, route: str, table_id: str | None) -> None:
    if route in ALWAYS or (venue := current.get()).is_open:
        return
    player = player_of(request)
    if route in AT_A_TABLE:
        admission.check(venue, player, table_id, as_screen=route == "screen")
    elif not (
        accounts.is_let_in(player, venue)
        or (route in SIGNING_UP and accounts.may_sign_up(request))
        or (route in FINDING_A_TABLE and venue.table_links)
    ):
        raise admission.refusal(venue)


def _answer(request: HttpRequest, route: str, refusal: Refusal) -> HttpResponse:
    code = Code.PRIVATE_SITE
    if request.path.startswith("/api/"):
        return code.answer(refusal.message)
    if route in SIGNING_UP and (invitation := accounts.held(request)):
        return turn_away(request, invitation)
    back = request.get_full_path() if request.method == "GET" and route not in SIGNING_UP else "/"
    table = admission.table_to_go_back_to(current.get(), player_of(request))
    context = {"title": _(code.heading), "message": refusal.message, "back": back, "table": table}
    return render(request, "venue/private.html", context, status=code.status)
