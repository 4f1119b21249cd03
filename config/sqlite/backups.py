"""Copies of an embedded site.

A backup is the SQLite database with one more table, `parlour_backup`. That holds the format number
and the secret key, without which no session, and so no guest, would survive.
"""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management.base import CommandError
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from filelock import ReadWriteLock, Timeout

from config import files
from games import full_disk

FORMAT = 1
#: How the folder of a backup that is still being written begins.
UNFINISHED = ".unfinished-"

#: What reading a damaged file raises: the second when SQLite's complaint quotes the damage.
DAMAGE = (sqlite3.DatabaseError, UnicodeDecodeError)
#: How gzip, zip, bzip2, xz and zstd files begin.
_COMPRESSED = (b"\x1f\x8b", b"PK\x03\x04", b"BZh", b"\xfd7zXZ", b"\x28\xb5\x2f\xfd")


def live_database() -> Path:
    return Path(connection.settings_dict["NAME"])


@contextmanager
def site_lock(*, exclusive: bool) -> Iterator[None]:
    """Every process that serves the site shares it, and `restore` needs it alone."""
    lock = ReadWriteLock(files.data_dir() / "lock", is_singleton=False)
    with closing(lock), ExitStack() as held:
        try:
            held.enter_context((lock.write_lock if exclusive else lock.read_lock)(blocking=False))
        except Timeout:
            busy = "is running. Stop it first" if exclusive else "is being restored"
            raise CommandError(f"The site {busy}.") from None
        yield


def write(target: Path) -> None:
    """The copy is consistent even while games go on, and appears checked and whole or not at all.

    It only reads the site, and SQLite lets go of Python's lock, so no move waits for it.
    """
    with tempfile.TemporaryDirectory(prefix=UNFINISHED, dir=target.parent) as folder:
        draft = Path(folder) / "draft"
        draft.touch(0o600)
        with (
            closing(sqlite3.connect(live_database())) as live,
            closing(sqlite3.connect(draft)) as copy,
        ):
            live.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")
            # It is there already if the site's file is a backup that was put in place by hand.
            copy.execute("DROP TABLE IF EXISTS parlour_backup")
            copy.execute("CREATE TABLE parlour_backup (format INTEGER, secret_key TEXT)")
            copy.execute("INSERT INTO parlour_backup VALUES (?, ?)", (FORMAT, settings.SECRET_KEY))
            copy.commit()
            _check_pages(copy)
        files.settle(draft, target)


@contextmanager
def unpacked(source: Path) -> Iterator[tuple[Path, str]]:
    """A checked scratch copy of a backup's database, and its secret key."""
    with tempfile.TemporaryDirectory(dir=files.data_dir()) as folder:
        scratch = Path(shutil.copyfile(source, Path(folder) / "scratch"))
        scratch.chmod(0o600)
        with scratch.open("rb") as file:
            if file.read(8).startswith(_COMPRESSED):
                raise CommandError(f"{source} is compressed. Unpack it first.")
        try:
            with closing(sqlite3.connect(scratch)) as copy:
                secret = _check(copy, source)
                copy.execute("DROP TABLE parlour_backup")
                # Nobody is connected to a site that has just been restored.
                copy.execute("UPDATE games_server SET seen_at = '2000-01-01 00:00:00'")
                copy.commit()
        except DAMAGE as error:
            if full_disk.caused(error):
                raise
            raise CommandError(
                f"{source} is damaged, or is not a Parlour backup: {error}"
            ) from None
        yield scratch, secret


def _check_pages(copy: sqlite3.Connection) -> None:
    if (verdict := copy.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
        raise sqlite3.DatabaseError(verdict)


def _check(copy: sqlite3.Connection, source: Path) -> str:
    _check_pages(copy)
    match copy.execute("SELECT format, secret_key FROM parlour_backup").fetchone():
        case int(version), str(secret) if secret:
            pass
        case _:
            raise sqlite3.DatabaseError("it has lost its format number or its secret key")
    applied = set(copy.execute("SELECT app, name FROM django_migrations"))
    if version > FORMAT or not applied <= MigrationLoader(None).disk_migrations.keys():
        raise CommandError(f"{source} is from a later release of Parlour. Upgrade first.")
    return secret


def put_in_place(scratch: Path) -> None:
    live = live_database()
    # DATABASE_URL may name another disk, and only a rename is all or nothing.
    beside = Path(shutil.move(scratch, f"{live}-restored"))
    # The old write-ahead log would be replayed onto the new file.
    for suffix in ("-wal", "-shm"):
        Path(f"{live}{suffix}").unlink(missing_ok=True)
    files.settle(beside, live)
