"""Turning a player's alerts on and off."""

from collections.abc import Mapping
from typing import Any

from allauth.account.models import EmailAddress
from django.core import signing
from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse

from accounts import ledger, limits
from accounts.errors import Code
from accounts.models import User
from alerts import keys, services
from alerts.models import Alert, Kind, Subscription, Unwanted
from games.engine.refusal import Refusal
from lobby import links
from wording import _

_SALT = "alerts.off"


def of_browser(session_key: str | None) -> QuerySet[Subscription]:
    return Subscription.objects.filter(session_key=session_key or "").exclude(endpoint=None)


def add_browser(request: HttpRequest, user: User, endpoint: str, p256dh: str, auth: str) -> None:
    """It takes the place of whatever this browser had, for whichever player."""
    if services.host_of(endpoint) is None:
        raise Refusal(
            Code.UNKNOWN_SERVICE,
            _("This browser’s push service is not one that this site sends to."),
        )
    if not keys.usable(p256dh, auth):
        raise Refusal(Code.BAD_REQUEST, _("The field “keys” must be a browser’s p256dh and auth."))
    session_key = request.session.session_key
    this = {"user": user, "endpoint": endpoint, "p256dh": p256dh, "auth": auth}
    with transaction.atomic():
        ledger.lock([user.pk])
        former = of_browser(session_key) | Subscription.objects.filter(endpoint=endpoint)
        former.exclude(**this).delete()
        rest = this | {"session_key": session_key, "origin": links.reachable(request, "")}
        Subscription.objects.update_or_create(rest, endpoint=endpoint)
        browsers = user.subscriptions.exclude(endpoint=None).order_by("-pk")
        Subscription.objects.filter(pk__in=browsers[limits.ALERTED_BROWSERS :]).delete()


def follow_session(former_key: str | None, key: str | None, user: User) -> None:
    """Logging in, or a new password, gives a browser a new session. A guest's alerts go along."""
    held = of_browser(former_key)
    held.exclude(Q(user=user) | Q(user__is_guest=True)).delete()
    held.update(user=user, session_key=key or "")


def address_of(user: User) -> str | None:
    confirmed = EmailAddress.objects.filter(user=user, verified=True).order_by("-primary")
    address: str | None = confirmed.values_list("email", flat=True).first()
    return address


def set_mail(request: HttpRequest, user: User, wanted: bool) -> None:
    if not wanted:
        user.subscriptions.filter(endpoint=None).delete()
    elif address_of(user):
        origin = links.reachable(request, "")
        Subscription.objects.update_or_create({"origin": origin}, user=user, endpoint=None)
    else:
        raise Refusal(Code.ADDRESS_NEEDED, _("Email needs an account with a confirmed address."))


def kinds(user: User | None) -> dict[str, bool]:
    unwanted = set(user.unwanted_alerts.values_list("kind", flat=True)) if user else set()
    return {kind: kind not in unwanted for kind in Kind.values}


def set_kinds(user: User, wanted: Mapping[Kind, bool]) -> None:
    user.unwanted_alerts.filter(kind__in=[kind for kind, on in wanted.items() if on]).delete()
    unwanted = [Unwanted(user=user, kind=kind) for kind, on in wanted.items() if not on]
    Unwanted.objects.bulk_create(unwanted, ignore_conflicts=True)


def way_out(subscription: Subscription) -> str:
    """The path that ends it without logging in. For email, even if it is made afresh later."""
    which = {"pk": subscription.pk} if subscription.endpoint else {"endpoint": None}
    token = signing.Signer(salt=_SALT).sign_object(which | {"user": subscription.user_id})
    return reverse("alerts_off", args=[token])


def named_by(token: str) -> QuerySet[Subscription] | None:
    try:
        return Subscription.objects.filter(**signing.Signer(salt=_SALT).unsign_object(token))
    except signing.BadSignature:
        return None


def export(user: User) -> dict[str, Any]:
    """Without the endpoints and keys, with which anyone could pose as the browser."""
    subscriptions = [
        {
            "by": services.host_of(each.endpoint) if each.endpoint else "email",
            "since": each.made_at,
            "site": each.origin,
        }
        for each in user.subscriptions.order_by("pk")
    ]
    recent = Alert.objects.filter(subscription__user=user).order_by("pk")
    return {
        "alerts": {
            "subscriptions": subscriptions,
            "kinds": kinds(user),
            "recent": list(recent.values("topic", "subject", "due_at")),
        }
    }
