"""Moving an embedded site's data into PostgreSQL."""

from itertools import islice
from pathlib import Path

from django.apps import apps
from django.core.management import call_command
from django.core.management.base import CommandError
from django.core.management.color import no_style
from django.db import connection, connections, models, transaction

from accounts.models import User

_SOURCE = "backup"
_BATCH = 1000


def copy_into_database(sqlite_file: Path) -> int:
    """Copy every row, all or nothing, and return how many there were."""
    call_command("migrate", interactive=False, verbosity=0)
    if User.objects.exists():
        raise CommandError("The database in DATABASE_URL already has players. Give an empty one.")
    source = {"ENGINE": "django.db.backends.sqlite3", "NAME": sqlite_file}
    connections.settings[_SOURCE] = connections.configure_settings({"default": source})["default"]
    call_command("migrate", database=_SOURCE, interactive=False, verbosity=0)

    every_model = apps.get_models(include_auto_created=True)
    with transaction.atomic():
        # Migrating has made permissions and the shop's stock, under other ids than the source's.
        tables = [model._meta.db_table for model in every_model]
        connection.ops.execute_sql_flush(connection.ops.sql_flush(no_style(), tables))
        copied = sum(map(_copy, every_model))
        connection.ops.execute_sql_flush(connection.ops.sequence_reset_sql(no_style(), every_model))
    connections[_SOURCE].close()
    return copied


def _copy(model: type[models.Model]) -> int:
    rows, copied = model._base_manager.using(_SOURCE).iterator(), 0
    # bulk_create would stamp these with the present time.
    stamped = any(
        getattr(field, "auto_now", False) or getattr(field, "auto_now_add", False)
        for field in model._meta.fields
    )
    while batch := list(islice(rows, _BATCH)):
        if stamped:
            for row in batch:
                row.save_base(raw=True, force_insert=True, using="default")
        else:
            model._base_manager.using("default").bulk_create(batch)
        copied += len(batch)
    return copied
