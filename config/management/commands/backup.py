import sqlite3
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection

from config import files
from config.management.services import database_or_stop
from config.sqlite import automatic_backups, backups


class Command(BaseCommand):
    help = "Write a consistent copy of an embedded site, which may be running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *args: str, file: Path, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("This copies a site on SQLite. For PostgreSQL, use pg_dump.")
        live, target = backups.live_database().resolve(), file.resolve()
        if not live.exists() or not _has_tables():
            raise CommandError(f"There is no site in {live} yet. Is PARLOUR_DATA_DIR right?")
        own = [live, Path(f"{live}-wal"), Path(f"{live}-shm"), files.secret_path(files.data_dir())]
        if target in own:
            raise CommandError(f"{file} is one of the site's own files. Name another.")
        if target.parent == automatic_backups.folder().resolve():
            raise CommandError(f"The site deletes old backups from {target.parent}. Name another.")
        try:
            backups.write(target)
        except (OSError, sqlite3.OperationalError) as error:
            raise CommandError(
                f"Cannot write {file}: {getattr(error, 'strerror', error)}"
            ) from None
        except backups.DAMAGE as error:
            raise CommandError(f"The database is damaged, so it was not copied: {error}") from None
        self.stdout.write(f"Wrote {file}. It holds the secret key and live cards: keep it private.")


def _has_tables() -> bool:
    with database_or_stop():
        return "games_table" in connection.introspection.table_names()
