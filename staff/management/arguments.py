"""What the staff's commands are given."""

from django.core.management.base import CommandError

from accounts import limits
from accounts.models import User
from accounts.text import plain


def player_called(name: str) -> User:
    player = User.objects.named(plain(name)).first()
    if player is None and (namesakes := User.objects.spelt_like(plain(name)).order_by("pk")):
        choices = " or ".join(repr(each.username) for each in namesakes)
        raise CommandError(f"That could be {choices}. Spell it exactly.")
    if player is None:
        raise CommandError(f"Nobody is called {plain(name)!r}.")
    return player


def checked_reason(typed: str) -> str:
    reason = plain(typed)
    if not 1 <= len(reason) <= limits.NOTE_LENGTH:
        raise CommandError(f"The reason must have 1 to {limits.NOTE_LENGTH:,} characters.")
    return reason
