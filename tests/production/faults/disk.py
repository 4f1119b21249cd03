"""The embedded site's disk, which can fill up while the machine's does not."""

import errno
import resource
import sqlite3
import subprocess
from contextlib import closing, contextmanager
from functools import partial

_MEGABYTES = 256


@contextmanager
def disk_at(folder):
    """A small file system of its own where one may be mounted. Yields what makes its service."""
    mount = ["mount", "-t", "tmpfs", "-o", f"size={_MEGABYTES}m", "parlour", folder]
    if subprocess.run(mount, capture_output=True, check=False).returncode:
        yield FileLimit
        return
    try:
        yield partial(SmallDisk, folder)
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)


class SmallDisk:
    def __init__(self, folder, _writer):
        self.database, self.filler = folder / "parlour.sqlite3", folder / "filler"

    def stop(self):
        # Or SQLite would go on for a while in the space that its journal has already.
        with closing(sqlite3.connect(self.database, timeout=20)) as database:
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        with self.filler.open("wb", buffering=0) as filler:
            try:
                for _ in range(_MEGABYTES + 1):
                    filler.write(bytes(2**20))
            except OSError as error:
                if error.errno != errno.ENOSPC:
                    raise

    def start(self):
        self.filler.unlink()


class FileLimit:
    """The process may write to no file, which takes no privilege."""

    def __init__(self, writer):
        self.writer = writer

    def stop(self):
        self._limit(0)

    def start(self):
        self._limit(resource.RLIM_INFINITY)

    def _limit(self, size):
        limits = size, resource.RLIM_INFINITY
        resource.prlimit(self.writer.process.pid, resource.RLIMIT_FSIZE, limits)
