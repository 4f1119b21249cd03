"""Moving the write-ahead log into the database, while nobody can write.

In SQLite 3.7.0 to 3.51.2 a checkpoint can miss that another connection has just begun the log
afresh, and then lose its writes: https://sqlite.org/wal.html#walresetbug. SQLite's own checkpoints
run after a commit has given up the write lock, so the settings turn them off. The one that it runs
as the last connection closes has the file to itself.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

from django.db import connection, transaction


def checkpoint_if_due() -> None:
    name = connection.settings_dict["NAME"]
    # This also keeps a connection open, without which a full disk would stop reading too.
    with connection.cursor() as cursor:
        (limit,) = cursor.execute("PRAGMA journal_size_limit").fetchone()
    # The file is cut back to that limit whenever the log begins afresh.
    if (log := Path(f"{name}-wal")).exists() and log.stat().st_size > limit:
        # One connection holds the write lock, against other processes too, while another copies.
        # A FULL checkpoint would take it too, but would then wait for readers, such as a backup.
        with transaction.atomic(), closing(sqlite3.connect(name)) as copier:
            copier.execute("PRAGMA wal_checkpoint(PASSIVE)")
