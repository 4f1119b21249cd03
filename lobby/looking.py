"""Who has a page in front of them, and so needs no alert about it."""

from datetime import datetime

from django.core.cache import cache
from django.http import HttpRequest
from django.utils import timezone

from accounts.models import User
from games.models import Connection

#: How late a poll may be, in seconds, before its page is taken to be out of sight.
_LEEWAY = 3


def at_table(user: User, table_id: str) -> bool:
    sockets = Connection.objects.filter(member__user=user, member__table_id=table_id)
    return sockets.filter(hidden_since=None).exists()


def note(request: HttpRequest, user: User, path: str, *, every: int = 5) -> None:
    """For a page that has no socket, and polls `every` so many seconds."""
    if "hidden" not in request.GET:
        cache.set(_key(user, path), timezone.now(), every + _LEEWAY)


def last_poll(user: User, path: str) -> datetime | None:
    """None if the page has stopped, or is hidden."""
    at: datetime | None = cache.get(_key(user, path))
    return at


def _key(user: User, path: str) -> str:
    return f"looking:{user.pk}:{path}"
