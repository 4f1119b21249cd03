"""What tables do when something happens to an account."""

from typing import Any

from django.contrib.auth.signals import user_logged_out
from django.dispatch import receiver
from django.http import HttpRequest

from accounts.guests import guest_logged_in
from accounts.models import User
from games.tables import broadcast, seating


@receiver(guest_logged_in)
def _bring_games(guest: User, account: User, **kwargs: Any) -> None:
    seating.hand_over(guest, account)


@receiver(user_logged_out)
def _close_sockets(request: HttpRequest, **kwargs: Any) -> None:
    if key := request.session.session_key:
        broadcast.send(broadcast.session_group(key), {"type": "session.ended"})
