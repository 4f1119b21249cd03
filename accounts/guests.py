"""Making guests, naming them, and handing their games on when they log in."""

import secrets
from typing import Any

from django.contrib.auth.signals import user_logged_in
from django.db import IntegrityError, transaction
from django.dispatch import Signal, receiver
from django.http import HttpRequest

from accounts import conduct, names
from accounts.identity import GUEST_KEY, guest_of, player_of
from accounts.models import User

#: Sent with `guest` and `account` when a guest logs in to an account they already had.
guest_logged_in = Signal()


def ensure_player(request: HttpRequest, name: str | None = None) -> User:
    """The request's player, made a guest if need be. A guest takes `name`, or the like of it."""
    player = player_of(request)
    if player is None:
        player = User(is_guest=True)
        player.set_unusable_password()
        christen(player, name or names.suggestion())
        request.session.cycle_key()
        request.session[GUEST_KEY] = player.pk
    elif player.is_guest and name and name != player.username:
        conduct.check_name(player, name)
        christen(player, name)
    return player


def christen(player: User, wanted: str) -> None:
    """Save the player as `wanted`, numbered if it is taken: no name is worth a friend's wait."""
    suffixes = ["", *(f" {number}" for number in range(2, 10))]
    suffixes += [f" {secrets.randbelow(10**digits)}" for digits in range(2, 10)]
    for suffix in suffixes:
        player.username = wanted[: names.LONGEST - len(suffix)].rstrip() + suffix
        try:
            with transaction.atomic():
                player.save(update_fields=["username"] if player.pk else None)
        except IntegrityError:
            continue
        return
    raise RuntimeError("No free name was found")


@receiver(user_logged_in)
def _hand_over(request: HttpRequest, user: User, **kwargs: Any) -> None:
    guest = guest_of(request)
    request.session.pop(GUEST_KEY, None)
    if guest:
        conduct.carry_over(guest, user)
        guest_logged_in.send(sender=User, guest=guest, account=user)
