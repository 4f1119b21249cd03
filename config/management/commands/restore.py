import shutil
import sqlite3
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection
from django.utils import timezone

from config import environment, files
from config.management.services import database_or_stop
from config.sqlite import backups, moving
from games import full_disk


class Command(BaseCommand):
    help = "Put a backup in place of the embedded site, or into an empty PostgreSQL database."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *args: str, file: Path, **options: Any) -> None:
        try:
            with backups.site_lock(exclusive=True), backups.unpacked(file) as (scratch, secret):
                if connection.vendor == "sqlite":
                    self._set_aside()
                    backups.put_in_place(scratch)
                else:
                    with database_or_stop():
                        self.stdout.write(f"Copied {moving.copy_into_database(scratch):,} rows.")
                files.store_secret(files.data_dir(), secret)
        except (OSError, sqlite3.OperationalError) as error:
            cause = getattr(error, "strerror", None) or error
            raise CommandError(f"Cannot restore {file}: {cause}") from None
        if environment.text("PARLOUR_SECRET_KEY", secret) != secret:
            self.stderr.write(
                "PARLOUR_SECRET_KEY is not the backup's key, so every session and guest would be "
                f"lost. Unset it, or set it from {files.secret_path(files.data_dir())}."
            )
        self.stdout.write(f"Restored {file}.")

    def _set_aside(self) -> None:
        live = backups.live_database()
        if not live.exists():
            return
        kept = files.data_dir() / f"before-restore-{timezone.now():%Y%m%d-%H%M%S-%f}.backup"
        try:
            backups.write(kept)
        except backups.DAMAGE as error:
            if full_disk.caused(error):
                raise
            # Too damaged to back up, which may be why it is being restored.
            shutil.copyfile(live, kept)
        self.stdout.write(f"The site as it was is kept in {kept}.")
