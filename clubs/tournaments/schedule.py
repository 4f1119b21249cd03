"""What tournaments do by the calendar: start, pay, and be forgotten."""

import logging
from datetime import timedelta

from django.db import InterfaceError, OperationalError
from django.utils import timezone

from clubs.models import Tournament
from clubs.tournaments import ending, locks, making, payout
from games.models import OPEN, EndReason, Status
from games.tables.policies.base import A_DAY
from games.tables.timing import expiry

logger = logging.getLogger(__name__)

#: If whoever claimed a payout dies or fails, it is tried again after this.
_PAYOUT_CLAIM = timedelta(seconds=30)


def keep() -> None:
    now = timezone.now()
    due = Tournament.objects.filter(due_at__lte=now)
    expired = Tournament.objects.filter(played_at__lte=now - A_DAY)
    for tournament in (due | expired).order_by("played_at")[:20]:
        try:
            _attend(tournament)
        except (InterfaceError, OperationalError):
            raise
        except Exception:
            logger.exception("Tournament %s could not be started, paid or forgotten", tournament.id)


def _attend(tournament: Tournament) -> None:
    now = timezone.now()
    if tournament.due_at is None:
        _forget(tournament)
    elif tournament.status == Status.WAITING:
        making.start_on_time(tournament.id)
    elif Tournament.objects.filter(pk=tournament.id, due_at__lte=now).update(
        due_at=now + _PAYOUT_CLAIM
    ):
        payout.settle(tournament)


def _forget(tournament: Tournament) -> None:
    with locks.locked(tournament.id) as latest:
        if latest.played_at != tournament.played_at:
            return
        if latest.status in OPEN:
            ending.close(latest, EndReason.EXPIRED)
            latest.played_at = tournament.played_at
    for table_id in tournament.tables.values_list("id", flat=True):
        expiry.forget(table_id)
    # The tournament goes with it.
    tournament.invite.delete()
