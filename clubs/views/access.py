"""Letting members in to a club's pages, and telling anyone else why not."""

from collections.abc import Callable
from functools import wraps

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie

from accounts.errors import Code, code_named
from accounts.identity import player_of
from clubs import access
from games.engine.refusal import Refusal
from wording import N_, _

_HEADINGS = {
    Code.BAD_CODE: N_("Which club?"),
    Code.NOT_FOUND: N_("No club here"),
    Code.FORBIDDEN: N_("You cannot do that"),
    Code.FULL: N_("No room"),
    Code.THROTTLED: N_("Not just now"),
}


def for_members(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Passes the view the reader's membership, in place of the club's id."""

    @wraps(view)
    def answer(request: HttpRequest, club_id: str, **kwargs: int | str) -> HttpResponse:
        try:
            own = access.membership(club_id, player_of(request))
        except Refusal as refusal:
            return _shut_out(request, club_id, refusal)
        try:
            return view(request, own, **kwargs)
        except Refusal as refusal:
            return turned_away(request, refusal)

    return never_cache(ensure_csrf_cookie(answer))


def _shut_out(request: HttpRequest, club_id: str, refusal: Refusal) -> HttpResponse:
    status = code_named(refusal.code).status
    # The page that asked will load itself again. Drawn now, its notices would be used up unseen.
    if "fresh" in request.GET:
        return HttpResponse(status=status)
    if refusal.code == Code.CLUB_CLOSED:
        club = access.membership(club_id, player_of(request), even_closed=True).club
        return render(request, "clubs/closed.html", {"club": club}, status=status)
    return turned_away(request, refusal, private=True)


def turned_away(request: HttpRequest, refusal: Refusal, *, private: bool = False) -> HttpResponse:
    """`private` is for the address of a club's own page, as against its link."""
    code = code_named(refusal.code)
    context = {
        "title": _("Members only") if private else _(_HEADINGS.get(code, code.heading)),
        "message": refusal.message,
        "ask_code": code in (Code.BAD_CODE, Code.NOT_FOUND),
        "private": private,
    }
    return render(request, "clubs/turned_away.html", context, status=code.status)
