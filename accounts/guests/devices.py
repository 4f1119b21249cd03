"""The one-use links by which a guest continues on another device."""

import hashlib
import secrets
from datetime import timedelta
from enum import StrEnum, auto

from django.conf import settings
from django.http import HttpRequest
from django.utils import timezone

from accounts import conduct, limits
from accounts.models import DeviceLink, Measure, User

#: Long after it has expired, so that it can still say what became of it.
KEPT_FOR = timedelta(days=1)


class Obstacle(StrEnum):
    """Why a link does not work."""

    UNKNOWN = auto()
    ACCOUNT = auto()
    USED = auto()
    REPLACED = auto()
    EXPIRED = auto()
    SUSPENDED = auto()


def made_too_many(guest: User) -> bool:
    lately = guest.device_links.filter(made_at__gt=timezone.now() - timedelta(hours=1))
    return limits.reached(lately.count(), limits.DEVICE_LINKS_AN_HOUR)


def make(guest: User, table_id: str = "") -> str:
    """The token of a new link, which replaces the guest's earlier ones."""
    token = secrets.token_urlsafe(16)
    guest.device_links.create(digest=_hash(token), table_id=table_id)
    return token


def find(token: str) -> DeviceLink | None:
    links = DeviceLink.objects.select_related("guest")
    return links.filter(digest=_hash(token), guest__is_active=True).first()


def obstacle(request: HttpRequest, link: DeviceLink) -> Obstacle | None:
    if link.withdrawn or not link.guest.is_guest:
        return Obstacle.ACCOUNT
    if link.used_by not in ("", _browser(request)):
        return Obstacle.USED
    if link.guest.device_links.filter(pk__gt=link.pk).exists():
        return Obstacle.REPLACED
    if timezone.now() >= link.made_at + link.LASTS:
        return Obstacle.EXPIRED
    if conduct.in_force(link.guest, Measure.SUSPENSION):
        return Obstacle.SUSPENDED
    return None


def spend(request: HttpRequest, link: DeviceLink) -> bool:
    """Whether this browser has won the link.

    It may ask again: on a double tap a browser drops the first answer, cookie and all.
    """
    browser = _browser(request)
    unspent = DeviceLink.objects.filter(pk=link.pk, used_by__in=["", browser])
    return bool(unspent.update(used_by=browser))


def purge() -> None:
    DeviceLink.objects.filter(made_at__lt=timezone.now() - KEPT_FOR).delete()


def _browser(request: HttpRequest) -> str:
    """By the CSRF cookie, which a browser has before it has a session, and keeps after."""
    return _hash(request.COOKIES.get(settings.CSRF_COOKIE_NAME) or secrets.token_hex())


def _hash(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
