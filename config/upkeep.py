"""What `serve` does for a database on SQLite, which has no server of its own to do it."""

import logging
import threading
import time
from collections.abc import Callable

from django.db import connection

from config import automatic_backups
from config.sqlite.checkpoints import checkpoint_if_due

logger = logging.getLogger(__name__)

#: Seconds to wait after a failure, at the least.
_REST = 5


def start() -> None:
    if connection.vendor == "sqlite":
        _repeat("checkpoint", checkpoint_if_due, seconds=0.25)
        _repeat("daily backup", automatic_backups.daily, seconds=3600)


def _repeat(name: str, chore: Callable[[], None], seconds: float) -> None:
    def loop() -> None:
        while True:
            try:
                chore()
            except Exception as error:
                logger.error("The %s failed, and will be tried again: %s", name, error)
                time.sleep(_REST)
            time.sleep(seconds)

    # Either may be cut short at any point, so the process need not wait for them.
    threading.Thread(target=loop, name=name, daemon=True).start()
