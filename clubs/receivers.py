"""Who listens for what: the end of a game, and whatever happens to an account."""

from typing import Any

from django.db.models.signals import post_delete
from django.dispatch import receiver

from accounts.guests import guest_logged_in
from accounts.models import User
from accounts.personal_data import data_requested, erasing
from clubs import ownership
from clubs.models import ClubTable
from games.models import Table


@receiver(post_delete, sender=Table)
def _forget_group(instance: Table, **kwargs: Any) -> None:
    if not Table.objects.filter(group=instance.group).exists():
        ClubTable.objects.filter(group=instance.group).delete()


@receiver(guest_logged_in)
def _bring_clubs(guest: User, account: User, **kwargs: Any) -> None:
    ownership.hand_over(guest, account)


@receiver(data_requested)
def _list_clubs(user: User, **kwargs: Any) -> dict[str, Any]:
    return ownership.export(user)


@receiver(erasing)
def _leave_clubs(user: User, **kwargs: Any) -> None:
    ownership.abandon(user)
