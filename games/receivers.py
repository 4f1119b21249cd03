"""Who listens for what: the end of a game, and whatever happens to an account."""

from typing import Any

from allauth.account.signals import password_changed, password_reset, password_set
from django.contrib.auth.signals import user_logged_out
from django.db import transaction
from django.db.models.signals import post_save, pre_delete
from django.dispatch import receiver
from django.http import HttpRequest

from accounts.guests import guest_logged_in
from accounts.models import User
from accounts.notices import told
from accounts.personal_data import data_requested, erasing
from games.daily import ownership as attempts
from games.daily import scoring
from games.figures import counting, totals
from games.puzzles import tries
from games.rewards import settlement
from games.tables import ownership
from games.tables.moving.finishing import Result, game_finished
from games.tables.telling import broadcast
from games.tables.timing.expiry import forgetting

#: What views show of a user, or are addressed by.
_IN_VIEWS = {"username", "outfit", "password"}


@receiver(game_finished)
def _pay(result: Result, **kwargs: Any) -> None:
    (scoring.settle if result.live.policy.duplicate else settlement.settle)(result)


@receiver(guest_logged_in)
def _bring_games(guest: User, account: User, **kwargs: Any) -> None:
    ownership.hand_over(guest, account)
    attempts.hand_over(guest, account)
    # Tournaments' lines have moved by now, as `clubs` is installed first and so listens first.
    totals.hand_over(guest, account)
    tries.hand_over(guest, account)


@receiver(forgetting)
def _count_in_time(table_id: str, **kwargs: Any) -> None:
    counting.count_before_forgetting(table_id)


@receiver(post_save, sender=User)
def _show_new_looks(instance: User, created: bool, update_fields: Any, **kwargs: Any) -> None:
    if not created and (update_fields is None or _IN_VIEWS & set(update_fields)):
        ownership.show_afresh(instance)


@receiver(pre_delete, sender=User)
def _show_without_name(instance: User, **kwargs: Any) -> None:
    ownership.show_afresh(instance)


@receiver(told)
def _tell_at_tables(user_id: int, **kwargs: Any) -> None:
    broadcast.to_player(user_id)


@receiver(data_requested)
def _list_games(user: User, **kwargs: Any) -> dict[str, Any]:
    return ownership.export(user) | attempts.export(user) | totals.export(user) | tries.export(user)


@receiver(erasing)
def _leave_games(user: User, **kwargs: Any) -> None:
    ownership.abandon(user)


@receiver(user_logged_out)
def _close_sockets(request: HttpRequest, **kwargs: Any) -> None:
    if key := request.session.session_key:
        broadcast.send(broadcast.session_group(key), {"type": "session.ended"})


@receiver([password_changed, password_reset, password_set])
def _check_sockets(user: User, **kwargs: Any) -> None:
    """For those at a table that sends no view, but may have chat."""
    transaction.on_commit(lambda: broadcast.to_player(user.pk))
