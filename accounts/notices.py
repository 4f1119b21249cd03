"""Telling a player something, once: at an open table, or else on their next page."""

from collections.abc import Iterable
from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.dispatch import Signal
from django.utils import timezone

from accounts.models import Notice, User
from wording import Phrase

#: Sent with `user_id` once a notice is committed.
told = Signal()

KEPT_ONCE_SHOWN = timedelta(days=30)
KEPT_AT_MOST = timedelta(days=365)


def tell(user: User, said: Phrase, *, at_once: bool = True) -> None:
    """Call it in the transaction that does what it tells of. Only `at_once` interrupts a game."""
    notice = user.notices.create(said=said)
    if at_once:
        transaction.on_commit(lambda: told.send(sender=Notice, user_id=notice.user_id))


def tell_all(user_ids: Iterable[int], said: Phrase) -> None:
    """Each of them on their next page."""
    Notice.objects.bulk_create(Notice(user_id=user_id, said=said) for user_id in user_ids)


def take(user: User) -> list[str]:
    """What they have yet to be shown, oldest first. Of two tabs that ask at once, one gets each."""
    unshown = user.notices.filter(shown_at=None)
    return [
        str(notice)
        for notice in unshown.order_by("id")
        if unshown.filter(pk=notice.pk).update(shown_at=timezone.now())
    ]


def shown_otherwise(user: User, key: str) -> None:
    """For a page that says the same in its own way."""
    user.notices.filter(shown_at=None, said__key=key).update(shown_at=timezone.now())


def purge() -> None:
    now = timezone.now()
    Notice.objects.filter(
        Q(shown_at__lt=now - KEPT_ONCE_SHOWN) | Q(at__lt=now - KEPT_AT_MOST)
    ).delete()
