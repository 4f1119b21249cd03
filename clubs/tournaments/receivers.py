"""Who listens for what: a table's word to its director, and whatever happens to an account."""

from typing import Any

from django.dispatch import receiver

from accounts.guests import guest_logged_in
from accounts.models import User
from accounts.personal_data import data_requested, erasing
from clubs.tournaments import director, ownership, standings
from games.tables.live import LiveTable
from games.tables.signals import chips_settled, deal_due


@receiver(chips_settled)
def _count(live: LiveTable, **kwargs: Any) -> None:
    standings.count(live)


@receiver(deal_due)
def _attend(table_id: str, group: str, **kwargs: Any) -> None:
    director.attend(group, table_id)


@receiver(guest_logged_in)
def _bring_entries(guest: User, account: User, **kwargs: Any) -> None:
    ownership.hand_over(guest, account)


@receiver(data_requested)
def _list_entries(user: User, **kwargs: Any) -> dict[str, Any]:
    return ownership.export(user)


@receiver(erasing)
def _leave(user: User, **kwargs: Any) -> None:
    ownership.abandon(user)
