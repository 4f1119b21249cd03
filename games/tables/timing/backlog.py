"""The tables that are waiting for a worker: nudging them again, and knowing when too many are."""

import logging
from collections.abc import Mapping
from datetime import datetime, timedelta

from django.core.cache import cache
from django.db.models import Q
from django.utils import timezone

from accounts.errors import Code
from games import nudges
from games.engine.refusal import Refusal
from games.models import Table
from games.tables.timing import clock
from wording import _

logger = logging.getLogger(__name__)

#: Seconds. A worker's word that it has a table lasts for two reports.
REPORT_EVERY = 1.5
_OVERDUE = timedelta(seconds=1)
#: With this many tables overdue, the site has all that it can carry.
_TOO_MANY_OVERDUE = 30
_A_SWEEP = 5000


def report(held: Mapping[str, datetime]) -> None:
    """A worker has had these tables since then. On a site that keeps up, none is worth a word."""
    now = timezone.now()
    slow = [table_id for table_id, since in held.items() if now - since > _OVERDUE / 2]
    try:
        cache.set_many(dict.fromkeys(map(_key, slow), True), 2 * REPORT_EVERY)
    except Exception as error:
        logger.warning("Could not report the tables in hand: %r", error)


def nudge_due() -> None:
    """Schedule what will soon be due, and again whatever is overdue and in no worker's hands."""
    now = timezone.now()
    coming = Q(nudged=False) | Q(due_at__lt=now - _OVERDUE)
    tables = Table.objects.filter(coming, due_at__lte=now + clock.HORIZON).order_by("due_at")
    due = dict(tables.values_list("id", "due_at")[:_A_SWEEP])
    held = cache.get_many(map(_key, due))
    for table_id, due_at in due.items():
        if _key(table_id) not in held:
            # Not marked as nudged, which would take a lock: at worst the next sweep repeats it.
            nudges.table(table_id, due_at or now, for_bot=False)


def check_room() -> None:
    """Before more bots are set going. Those who are playing already come first."""
    overdue = Table.objects.filter(due_at__lt=timezone.now() - _OVERDUE)
    if overdue[:_TOO_MANY_OVERDUE].count() == _TOO_MANY_OVERDUE:
        raise Refusal(
            Code.UNAVAILABLE,
            _(
                "The site is too busy to start another game against the computer. Try again in a "
                "minute."
            ),
        )


def _key(table_id: str) -> str:
    return f"in-hand:{table_id}"
