"""What becomes of a guest who logs in to an account."""

from typing import Any

from django.contrib.auth.signals import user_logged_in
from django.dispatch import Signal, receiver
from django.http import HttpRequest

from accounts import conduct, languages, names, notices
from accounts.guests.making import christen
from accounts.identity import GUEST_KEY, guest_of
from accounts.models import User
from wording import phrase

#: Sent with `guest` and `account` when a guest logs in to an account they already had.
guest_logged_in = Signal()


@receiver(user_logged_in)
def _hand_over(request: HttpRequest, user: User, **kwargs: Any) -> None:
    guest = guest_of(request)
    request.session.pop(GUEST_KEY, None)
    if guest:
        guest.device_links.update(withdrawn=True)
        guest.notices.update(user=user)
        conduct.carry_over(guest, user)
        languages.carry_over(guest, user)
        guest_logged_in.send(sender=User, guest=guest, account=user)
        _give_up_name(guest)
    # In time for the welcome.
    languages.speak_to(user)


def _give_up_name(guest: User) -> None:
    """The guest lives on for any other browser that knows them, but holds no name from anyone."""
    christen(guest, names.anonymous(names.GUEST, guest.language))
    notices.tell(guest, phrase("name.given_up", name=guest.username))
