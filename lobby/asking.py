"""Whoever asks for something: the name that they give, and their network's allowance."""

import msgspec
from django.http import HttpRequest

from accounts import limits, names
from accounts.errors import Code
from accounts.guests import ensure_player
from accounts.identity import player_of
from accounts.models import User
from games.engine.refusal import Refusal
from wording import N_, _

#: By the name of the limit.
_TOO_MANY = {
    "guests": N_("Too many new guests from your network. Try again later."),
    "pauses": N_("Too many new pauses from your network. Try again later."),
    "tables": N_("Too many new tables from your network. Try again later."),
    "tournaments": N_("Too many new tournaments from your network. Try again later."),
    "retries": N_("Too many new tries from your network. Try again later."),
}


class Named(msgspec.Struct, kw_only=True):
    """The body of a request that makes a visitor a guest."""

    name: str | None = None
    exact_name: bool = False


def named_player(request: HttpRequest, given: Named | None = None) -> User:
    """Whoever asks, made a guest if they are a visitor."""
    player, given = player_of(request), given or Named()
    own = player.username if player else None
    name = names.checked(given.name, own=own) if given.name and given.name.strip() else None
    if player is None:
        spend(limits.NEW_GUESTS, request)
    return ensure_player(request, name, exact=given.exact_name)


def spend(limit: limits.AddressLimit, request: HttpRequest) -> None:
    if limit.reached(request):
        raise Refusal(Code.THROTTLED, _(_TOO_MANY[limit.name]))
    limit.count(request)
