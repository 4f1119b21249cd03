"""Changing which guest a browser is. Only it may know the one it was, so that one is set aside."""

from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.db.models import QuerySet
from django.dispatch import Signal
from django.http import HttpRequest

from accounts import languages
from accounts.identity import GUEST_KEY, guest_of
from accounts.models import User

#: Sent with `request` just before its browser becomes someone else.
switching = Signal()

_ASIDE_KEY = "guests_set_aside"


def become(request: HttpRequest, guest: User) -> None:
    switching.send(sender=User, request=request)
    aside = {*request.session.get(_ASIDE_KEY, [])}
    if former := guest_of(request):
        aside.add(former.pk)
    if request.user.is_authenticated:
        auth.logout(request)
    # cycle_key would delete the old session, which a browser that misses this answer still needs.
    request.session = SessionStore()
    request.session.update({GUEST_KEY: guest.pk, _ASIDE_KEY: sorted(aside - {guest.pk})})
    languages.speak_to(guest)


def set_aside(request: HttpRequest) -> QuerySet[User]:
    """The guests to whom this browser can switch back."""
    known = request.session.get(_ASIDE_KEY, [])
    return User.objects.filter(pk__in=known, is_guest=True, is_active=True).order_by("pk")
