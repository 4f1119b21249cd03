"""Celery's part. A task is only a nudge to reread the database, so a duplicate is harmless."""

import logging
from contextlib import suppress

from celery import shared_task
from django.db import InterfaceError, OperationalError

from games import nudges
from games.engine.refusal import Refusal
from games.study import reviews
from games.tables.seats import presence
from games.tables.timing import advancing, expiry

logger = logging.getLogger(__name__)


@shared_task(name=nudges.ADVANCE_TASK)
def advance(table_id: str) -> None:
    advancing.advance_or_back_off(table_id, may_think=False)


@shared_task(name=nudges.THINK_TASK)
def think(table_id: str) -> None:
    """On a queue of its own, so that no clock waits for a bot."""
    advancing.advance_or_back_off(table_id, may_think=True)


@shared_task(name=nudges.REVIEW_TASK)
def review(member_id: int) -> None:
    # The game may have been forgotten since the review was asked for.
    with suppress(Refusal):
        reviews.carry_on(member_id)


@shared_task
def sweep() -> None:
    """Schedule what is coming, make good what a fault left undone, and forget old games."""
    try:
        advancing.nudge_due()
        presence.drop_dead()
        presence.expel_suspended()
        expiry.forget_expired()
    except (InterfaceError, OperationalError) as error:
        logger.warning("The sweep waits for the database: %s", error)
