"""Who listens for what: the end of a game, and whatever happens to an account."""

from typing import Any

from django.db.models.signals import post_delete
from django.dispatch import receiver

from clubs.models import ClubTable
from games.models import Table


@receiver(post_delete, sender=Table)
def _forget_group(instance: Table, **kwargs: Any) -> None:
    if not Table.objects.filter(group=instance.group).exists():
        ClubTable.objects.filter(group=instance.group).delete()
