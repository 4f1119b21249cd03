"""Word to the workers in tasks.py. It may be lost: whatever is overdue is nudged again."""

import logging
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta

from celery import current_app
from django.utils import timezone

logger = logging.getLogger(__name__)

ADVANCE_TASK = "games.tasks.advance"
THINK_TASK = "games.tasks.think"
REVIEW_TASK = "games.tasks.review"

#: A nudge for what is some way off waits this long for others to share its task.
_GATHERING = timedelta(seconds=0.05)

#: A thread apart, so that no move waits for a broker that is down.
_sender = ThreadPoolExecutor(1, "nudges")
#: By task, the tables that are yet to be sent.
_unsent: dict[str, dict[str, None]] = {}
_lock, _urgent = threading.Lock(), threading.Event()


def table(table_id: str, at: datetime, for_bot: bool) -> None:
    with _lock:
        if not _unsent:
            _sender.submit(_send_tables)
        _unsent.setdefault(THINK_TASK if for_bot else ADVANCE_TASK, {})[table_id] = None
        if at < timezone.now() + 10 * _GATHERING:
            _urgent.set()


def review(member_id: int) -> None:
    _sender.submit(_send, REVIEW_TASK, member_id)


def _send_tables() -> None:
    _urgent.wait(_GATHERING.total_seconds())
    with _lock:
        tasks = dict(_unsent)
        _unsent.clear()
        _urgent.clear()
    for task, table_ids in tasks.items():
        _send(task, *table_ids)


def _send(task: str, *keys: str | int) -> None:
    try:
        current_app.send_task(task, keys, ignore_result=True)
    except Exception as error:
        logger.warning("Could not send %s, which will be retried: %r", task, error)
