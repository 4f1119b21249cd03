"""The backups that a site on SQLite keeps by itself: one a day, and one before each migration."""

import re
import shutil
import sqlite3
from collections.abc import Iterator, Sized
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError
from django.db import DEFAULT_DB_ALIAS, connection
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone
from filelock import FileLock

from config import files
from config.sqlite import backups

#: Nothing by any other name is ever deleted.
_OWN = re.compile(r"(?P<day>\d{4}-\d\d-\d\d)-(?P<kind>daily|before-migration-\d+)\.backup")
#: Bytes that a backup leaves free, so that it is never what stops the games.
_SPARE = 20 * 2**20


class BackupError(Exception):
    pass


def folder() -> Path:
    return files.data_dir() / "automatic-backups"


def daily() -> None:
    """Write today's, unless it is there. Only then do old ones go."""
    if not settings.BACKUPS:
        return
    today = _today()
    with _alone():
        if not (target := folder() / f"{today}-daily.backup").exists():
            _write(target)
        _prune(today)


def before_migration(*, using: str, plan: Sized = (), **signal: Any) -> None:
    """A receiver of `pre_migrate`. Without its backup, nothing is migrated."""
    if not (plan and settings.BACKUPS and using == DEFAULT_DB_ALIAS):
        return
    if connection.vendor != "sqlite":
        return
    if applied := MigrationRecorder(connection).applied_migrations():
        # Named by how far it had got, so a migration that fails at every start fills no disk.
        target = folder() / f"{_today()}-before-migration-{len(applied)}.backup"
        try:
            with _alone():
                _write(target)
        except BackupError as error:
            raise CommandError(
                f"The database has not been upgraded, as it could not be backed up first. {error} "
                "To go on without a backup, set PARLOUR_BACKUPS=0."
            ) from None


@contextmanager
def _alone() -> Iterator[None]:
    try:
        folder().mkdir(mode=0o700, exist_ok=True)
        with FileLock(folder() / ".lock"):
            # Of a process that was killed while it wrote.
            for draft in folder().glob(f"{backups.UNFINISHED}*"):
                shutil.rmtree(draft, ignore_errors=True)
            yield
    except (OSError, sqlite3.OperationalError) as error:
        cause = getattr(error, "strerror", None) or error
        raise BackupError(f"Cannot write in {folder()}: {cause}.") from None
    except backups.DAMAGE as error:
        raise BackupError(
            f"The database is damaged ({error}). Restore a backup from {folder()}."
        ) from None


def _write(target: Path) -> None:
    with connection.cursor() as cursor:
        cursor.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
        needed = cursor.fetchone()[0] + _SPARE
    if (free := shutil.disk_usage(folder()).free) < needed:
        raise BackupError(
            f"The disk is too full: {folder()} needs {needed >> 20} MB, and has {free >> 20} MB."
        )
    backups.write(target)


def _prune(today: str) -> None:
    """A backup goes once enough daily ones are newer. Those that a wrong clock dated ahead stay."""
    names = [_OWN.fullmatch(path.name) for path in folder().iterdir() if path.is_file()]
    own = [name for name in names if name and name["day"] <= today]
    days = sorted(name["day"] for name in own if name["kind"] == "daily")
    for name in own:
        if sum(day > name["day"] for day in days) >= settings.BACKUPS:
            (folder() / name[0]).unlink()


def _today() -> str:
    return timezone.now().date().isoformat()
