"""Who has a page in front of them, and so needs no alert about it."""

from datetime import timedelta

from django.core.cache import cache

from accounts.models import User
from games.models import Connection

#: Longer than any page waits between two polls.
NOTED_FOR = timedelta(seconds=8)


def at_table(user: User, table_id: str) -> bool:
    sockets = Connection.objects.filter(member__user=user, member__table_id=table_id)
    return sockets.filter(hidden_since=None).exists()


def note(user: User, path: str) -> None:
    """For a page that has no socket, and polls while it is visible."""
    cache.set(_key(user, path), True, NOTED_FOR.total_seconds())


def at_page(user: User, path: str) -> bool:
    return bool(cache.get(_key(user, path)))


def _key(user: User, path: str) -> str:
    return f"looking:{user.pk}:{path}"
