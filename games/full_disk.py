"""Knowing a full disk by its errors, and saying so to players and in the log."""

import logging
import sqlite3
import time

from wording import N_, _

MESSAGE = N_(
    "This site has run out of disk space, so nothing new can be saved. "
    "Your games are safe, and will go on once whoever runs it makes room."
)

#: SQLite takes a quota, or a limit on a file's size, for a write that failed.
_SQLITE = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE)
_POSTGRESQL = "53100"
#: Seconds between two lines in the log.
_QUIET_FOR = 60


def caused(error: object) -> bool:
    """Django wraps the database's errors, and a session wraps them again."""
    while isinstance(error, BaseException):
        if getattr(error, "sqlite_errorcode", None) in _SQLITE:
            return True
        if getattr(error, "sqlstate", None) == _POSTGRESQL:
            return True
        error = error.__cause__ or error.__context__
    return False


def why_unsaved(error: object) -> str:
    """For the player whose change met this error."""
    return _(MESSAGE) if caused(error) else _("That could not be saved. Try again.")


class OneLineAMinute(logging.Filter):
    """Every table, task and request meets a full disk, and the log may well be on it."""

    _next = float("-inf")

    def filter(self, record: logging.LogRecord) -> bool:
        errors = filter(caused, [*(record.exc_info or ()), *(record.args or ())])
        if (error := next(errors, None)) is None:
            return True
        if time.monotonic() < self._next:
            return False
        self._next = time.monotonic() + _QUIET_FOR
        record.name, record.levelno, record.levelname = __name__, logging.ERROR, "ERROR"
        record.msg = (
            "The database's disk is full, or takes no more writes: %r. Nothing new is saved, and "
            "nothing saved is lost. Make room, and the site goes on by itself."
        )
        record.args, record.exc_info, record.exc_text = (error,), None, None
        return True
