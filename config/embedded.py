"""A site without Redis: Celery's worker, its scheduler and the channel layer in one process."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from celery import beat
from celery.worker import WorkController
from channels.layers import InMemoryChannelLayer

from config.celery import app

_CLEAN_EVERY = 10


class EmbeddedChannelLayer(InMemoryChannelLayer):
    """The stock layer scans every channel on every send; this one does so now and then."""

    _cleaned_at = 0.0

    def _clean_expired(self) -> None:
        if time.monotonic() - self._cleaned_at > _CLEAN_EVERY:
            self._cleaned_at = time.monotonic()
            super()._clean_expired()  # type: ignore[misc]


@contextmanager
def background_tasks() -> Iterator[None]:
    # A real worker, since Celery's eager mode ignores countdowns.
    worker: Any = WorkController(
        app=app,
        pool="threads",
        concurrency=2,
        without_gossip=True,
        without_heartbeat=True,
        without_mingle=True,
    )
    scheduler = beat.Service(app, scheduler_cls=beat.Scheduler)
    threading.Thread(target=worker.start, name="worker", daemon=True).start()
    threading.Thread(target=scheduler.start, name="beat", daemon=True).start()
    try:
        yield
    finally:
        # The threads die with the process. What was due is in the database for the next start.
        worker.consumer.cancel_task_queue(app.conf.task_default_queue)
        worker.timer.clear()
