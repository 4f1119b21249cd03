"""Who listens for what: a match, a letter about to go, and whatever happens to an account."""

from typing import Any

from allauth.account.signals import password_changed, password_set
from django.conf import settings
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.dispatch import receiver
from django.http import HttpRequest

from accounts.guests import guest_logged_in
from accounts.guests.switching import switching
from accounts.mail import alert_leaving
from accounts.models import User
from accounts.personal_data import data_requested
from alerts import sending, subscriptions
from alerts.matches import Match
from alerts.models import Kind
from games.models import Table
from lobby.pairing import matched


@receiver(matched)
def _tell_of_match(table: Table, user_ids: list[int], **kwargs: Any) -> None:
    Match.tell(user_ids, table.id)


@receiver(alert_leaving)
def _check_letter(alert_id: int, **kwargs: Any) -> bool:
    return sending.still_true(alert_id)


@receiver([user_logged_out, switching])
def _forget_browser(request: HttpRequest, **kwargs: Any) -> None:
    subscriptions.of_browser(request.session.session_key).delete()


@receiver([user_logged_in, password_changed, password_set])
def _follow_session(request: HttpRequest, user: User, **kwargs: Any) -> None:
    if former_key := request.COOKIES.get(settings.SESSION_COOKIE_NAME):
        subscriptions.follow_session(former_key, request.session.session_key, user)


@receiver(guest_logged_in)
def _bring_choices(guest: User, account: User, **kwargs: Any) -> None:
    unwanted = guest.unwanted_alerts.values_list("kind", flat=True)
    subscriptions.set_kinds(account, {Kind(kind): False for kind in unwanted})


@receiver(data_requested)
def _list_alerts(user: User, **kwargs: Any) -> dict[str, Any]:
    return subscriptions.export(user)
