"""What the seasons listen for."""

from collections.abc import Sequence
from typing import Any

from django.db.models.signals import post_save
from django.dispatch import receiver

from accounts.guests import guest_logged_in
from accounts.models import User
from accounts.personal_data import data_requested
from clubs.models import Club, Entry, Tournament
from clubs.seasons import keeping, ownership
from clubs.tournaments.signals import tournament_finished
from games.tables.moving.finishing import Result, game_finished


@receiver(post_save, sender=Club)
def _begin_first_season(instance: Club, created: bool, raw: bool, **kwargs: Any) -> None:
    if created and not raw:
        instance.seasons.create(number=1)


@receiver(game_finished)
def _keep_game(result: Result, **kwargs: Any) -> None:
    keeping.keep_game(result)


@receiver(tournament_finished)
def _keep_tournament(tournament: Tournament, entries: Sequence[Entry], **kwargs: Any) -> None:
    keeping.keep_tournament(tournament, entries)


@receiver(guest_logged_in)
def _bring_results(guest: User, account: User, **kwargs: Any) -> None:
    ownership.hand_over(guest, account)


@receiver(data_requested)
def _list_results(user: User, **kwargs: Any) -> dict[str, Any]:
    return ownership.export(user)
