"""What the site does for a database on SQLite, which has no server of its own to do it."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from django.db import connection

from config.sqlite import automatic_backups, backups
from config.sqlite.checkpoints import checkpoint_if_due

logger = logging.getLogger(__name__)

#: Seconds to wait after a failure, at the least.
_REST = 5


def start() -> None:
    if connection.vendor == "sqlite":
        _make_checkpoints()
        _repeat("daily backup", automatic_backups.daily, seconds=3600)


@contextmanager
def in_a_worker() -> Iterator[None]:
    """It goes on writing with no `serve`, so it too makes checkpoints and keeps `restore` off."""
    with ExitStack() as held:
        if connection.vendor == "sqlite":
            held.enter_context(backups.site_lock(exclusive=False))
            _make_checkpoints()
        yield


def _make_checkpoints() -> None:
    _repeat("checkpoint", checkpoint_if_due, seconds=0.25)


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
