"""Making guests, and finding them names."""

from contextlib import suppress

from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.http import HttpRequest

from accounts import conduct, languages, names
from accounts.identity import GUEST_KEY, player_of
from accounts.models import User
from accounts.spelling import name_key
from wording import _


class NameTakenError(Exception):
    def __init__(self, wanted: str, suggestion: str) -> None:
        super().__init__(
            _(
                "Someone is already called {wanted}. Go on as {suggestion}, or type another name.",
                wanted=wanted,
                suggestion=suggestion,
            )
        )
        self.suggestion = suggestion


def ensure_player(request: HttpRequest, name: str | None = None, *, exact: bool = False) -> User:
    """The request's player, made a guest if need be. A guest is christened `name`."""
    player = player_of(request)
    if player is None:
        player = User(is_guest=True)
        player.set_unusable_password()
        languages.take_from(request, player)
        christen(player, name or free_name(), exact=exact and bool(name))
        request.session.cycle_key()
        request.session[GUEST_KEY] = player.pk
    elif player.is_guest and name and name != player.username:
        conduct.check_name(player, name)
        christen(player, name, exact=exact)
    return player


def christen(player: User, wanted: str, *, exact: bool = False) -> None:
    """Save the player as `wanted`. If that is taken it gets a number, unless it must be `exact`."""
    for name in [wanted, *names.numbered(wanted)]:
        player.username = name
        try:
            with transaction.atomic():
                player.save(update_fields=["username"] if player.pk else None)
        except IntegrityError:
            if exact:
                raise NameTakenError(wanted, _first_free(names.numbered(wanted), player)) from None
        else:
            return
    raise RuntimeError("No free name was found")


def free_name() -> str:
    """A made-up name that nobody has."""
    invented = names.invented()
    return _first_free(invented + names.numbered(invented[0]))


def _first_free(choices: list[str], player: User | None = None) -> str:
    """The first that the player could take. Their own is free to them."""
    others = User.objects.exclude(pk=player.pk) if player else User.objects.all()
    held = others.filter(name_key__in=[name_key(name) for name in choices])
    taken = set(held.values_list("name_key", flat=True))
    for name in choices:
        # A number can spoil a name: "Bo 7" reads as "bot".
        with suppress(ValidationError):
            if name_key(name) not in taken:
                return names.checked(name)
    raise RuntimeError("No free name was found")
