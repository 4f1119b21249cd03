"""Word to the workers in tasks.py. It may be lost: whatever is overdue is nudged again."""

import logging
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

from celery import current_app

logger = logging.getLogger(__name__)

ADVANCE_TASK = "games.tasks.advance"
THINK_TASK = "games.tasks.think"
REVIEW_TASK = "games.tasks.review"

#: A thread apart, so that no move waits for a broker that is down.
_sender = ThreadPoolExecutor(1, "nudges")


def table(table_id: str, at: datetime, for_bot: bool) -> None:
    _sender.submit(_send, THINK_TASK if for_bot else ADVANCE_TASK, table_id, at)


def review(member_id: int) -> None:
    _sender.submit(_send, REVIEW_TASK, member_id, None)


def _send(task: str, key: str | int, at: datetime | None) -> None:
    try:
        current_app.send_task(task, (key,), eta=at, ignore_result=True)
    except Exception as error:
        logger.warning("Could not send %s for %s, which will be retried: %r", task, key, error)
