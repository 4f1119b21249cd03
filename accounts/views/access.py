from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.utils.cache import add_never_cache_headers

from accounts.identity import player_of
from accounts.models import User

P = ParamSpec("P")


def for_players(
    view: Callable[Concatenate[HttpRequest, User, P], HttpResponse],
) -> Callable[Concatenate[HttpRequest, P], HttpResponse]:
    """Passes the view its account or guest. A visitor is sent to log in."""

    @wraps(view)
    def answer(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        player = player_of(request)
        if player is None:
            return redirect_to_login(request.path if request.method == "GET" else "/")
        response = view(request, player, *args, **kwargs)
        add_never_cache_headers(response)
        return response

    return answer
