"""Holding one of the site's processes at a moment too brief for a kill to hit by luck.

The harness and `tripwires.py`, which is inside the process, talk through files in the data folder.
"""

import fcntl
import json
import time
from contextlib import contextmanager
from enum import StrEnum

from tests.support.site import wait_for


class Moment(StrEnum):
    #: One table's step is written, and another table is updated but its step not yet logged.
    MID_COMMIT = "in a group commit"
    #: The steps of several tables are committed, and nobody has been told.
    AFTER_COMMIT = "just after a group commit"
    MID_THOUGHT = "in a bot's turn"


class Trap:
    def __init__(self, folder, pid):
        self._set, self._sprung = folder / f"trap-{pid}", folder / f"sprung-{pid}"
        #: Each of the process's thinkers has a shared lock on this for as long as it lives.
        self.thinkers = folder / f"thinkers-{pid}"

    @contextmanager
    def holding(self, moment, patience):
        """Wait until the process gets there. Yields the steps that it had written, or else None."""
        self._sprung.unlink(missing_ok=True)
        self._set.write_text(moment)
        until = time.monotonic() + patience
        wait_for(lambda: self._report() is not None or time.monotonic() > until, 2 * patience)
        yield self._report()
        self._set.unlink(missing_ok=True)

    def _report(self):
        text = _read(self._sprung)
        return json.loads(text) if text.endswith("\n") else None

    def clear_away(self):
        """Once the process is dead, as another may get its id."""
        for path in (self._set, self._sprung, self.thinkers):
            path.unlink(missing_ok=True)

    def is_set_for(self, *moments):
        return _read(self._set) in moments and not self._sprung.exists()

    def spring(self, steps=()):
        """From inside the process. Of two threads, only the first is held."""
        try:
            with self._sprung.open("x") as file:
                print(json.dumps(steps), file=file)
        except FileExistsError:
            return False
        return wait_for(lambda: not self._set.exists())

    def has_thinkers(self):
        with self.thinkers.open("a") as file:
            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                return True
        return False


def _read(path):
    try:
        return path.read_text()
    except FileNotFoundError:
        return ""
