"""Celery's part. A task is only a nudge to reread the database, so a duplicate is harmless."""

import logging
from contextlib import suppress

from celery import shared_task
from django.db import InterfaceError, OperationalError
from redis import RedisError

from games import nudges
from games.daily import par
from games.engine.refusal import Refusal
from games.figures import counting
from games.study import reviews
from games.tables.seats import presence
from games.tables.timing import backlog, expiry, outages
from games.tables.timing.agenda import agenda

logger = logging.getLogger(__name__)


@shared_task(name=nudges.ADVANCE_TASK)
def advance(*table_ids: str) -> None:
    for table_id in table_ids:
        agenda.add(table_id, for_bot=False)


@shared_task(name=nudges.THINK_TASK)
def think(*table_ids: str) -> None:
    """On a queue of its own, so that workers can be added for bots alone."""
    for table_id in table_ids:
        agenda.add(table_id, for_bot=True)


@shared_task(name=nudges.REVIEW_TASK)
def review(member_id: int) -> None:
    # The game may have been forgotten since the review was asked for.
    with suppress(Refusal):
        reviews.carry_on(member_id)


@shared_task
def catch_up() -> None:
    """Work that no table waits for. It is one task, so that it takes one thinker at most."""
    try:
        par.set_missing()
        counting.count_waiting()
    except (InterfaceError, OperationalError, RedisError) as error:
        logger.warning("Pars and figures wait for the database or Redis: %s", error)


@shared_task
def sweep() -> None:
    """Schedule what is coming, make good what a fault left undone, and forget old games."""
    try:
        backlog.nudge_due()
        presence.drop_dead()
        presence.expel_suspended()
        expiry.forget_expired()
    except (InterfaceError, OperationalError, RedisError) as error:
        logger.warning("The sweep waits for the database or Redis: %s", error)
        if not isinstance(error, RedisError):
            outages.note_failure()
