import threading
import time

from django.db import OperationalError
from django.db.backends.sqlite3 import base

from config.middleware.pacing import in_request

_writing = threading.Lock()
#: Held by the one request that may wait for `_writing`, so that no move waits behind a crowd.
_head_of_line = threading.Lock()


def _wait_to_write(timeout: float) -> bool:
    if not in_request.get():
        return _writing.acquire(timeout=timeout)
    deadline = time.monotonic() + timeout
    if not _head_of_line.acquire(timeout=timeout):
        return False
    try:
        return _writing.acquire(timeout=max(0, deadline - time.monotonic()))
    finally:
        _head_of_line.release()


class DatabaseWrapper(base.DatabaseWrapper):
    """A process's transactions wait for each other here.

    SQLite's own waiting is a sleep of up to 100 ms between tries, and a move can lose every one.
    """

    _has_turn = False

    def _start_transaction_under_autocommit(self) -> None:
        self._has_turn = _wait_to_write(self.settings_dict["OPTIONS"]["timeout"])
        if not self._has_turn:
            raise OperationalError("database is locked")
        try:
            super()._start_transaction_under_autocommit()  # type: ignore[misc]
        except BaseException:
            self._end_turn()
            raise

    def _set_autocommit(self, autocommit: bool) -> None:
        """Django calls this once a transaction has ended, unless it has closed the connection."""
        self._end_turn()
        super()._set_autocommit(autocommit)  # type: ignore[misc]

    def _close(self) -> None:
        self._end_turn()
        super()._close()  # type: ignore[misc]

    def _end_turn(self) -> None:
        if self._has_turn:
            self._has_turn = False
            _writing.release()
