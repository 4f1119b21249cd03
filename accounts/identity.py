"""Who is asking.

A guest is kept in the session but is not logged in as far as Django and allauth know, so the
sign-up and log-in pages stay open to guests and the account pages stay shut.
"""

from datetime import timedelta

from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest
from django.utils import timezone

from accounts.models import User

GUEST_KEY = "guest_id"


def player_of(request: HttpRequest) -> User | None:
    """The account or guest behind a request; None for a visitor."""
    player = request.user if request.user.is_authenticated else guest_of(request)
    if player and timezone.now() - player.last_seen > timedelta(days=1):
        player.last_seen = timezone.now()
        player.save(update_fields=["last_seen"])
        # The browser's year runs from the last visit.
        request.session.modified = True
    return player


def guest_of(request: HttpRequest) -> User | None:
    guest_id = request.session.get(GUEST_KEY)
    if guest_id is None:
        return None
    return User.objects.filter(pk=guest_id, is_guest=True, is_active=True).first()


def player_of_session(session_key: str) -> User | None:
    """For sockets, which outlive their request and so must ask afresh."""
    request = HttpRequest()
    request.session = SessionStore(session_key)
    user = auth.get_user(request)
    return user if user.is_authenticated else guest_of(request)
