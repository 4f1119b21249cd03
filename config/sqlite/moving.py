"""Moving an embedded site's data into PostgreSQL."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from django.apps import apps
from django.apps.registry import Apps
from django.core.management import call_command
from django.core.management.base import CommandError
from django.core.management.color import no_style
from django.db import connection, connections, models, transaction
from django.db.backends.base.base import BaseDatabaseWrapper

from accounts.models import User

_SOURCE = "backup"
_BATCH = 1000


def copy_into_database(sqlite_file: Path) -> int:
    """Copy every row, all or nothing, and return how many there were."""
    call_command("migrate", interactive=False, verbosity=0)
    if User.objects.exists():
        raise CommandError("The database in DATABASE_URL already has players. Give an empty one.")
    with opened(sqlite_file) as source:
        call_command("migrate", database=source.alias, interactive=False, verbosity=0)
        return copy_rows(source, apps)


@contextmanager
def opened(sqlite_file: Path) -> Iterator[BaseDatabaseWrapper]:
    given = {"ENGINE": "django.db.backends.sqlite3", "NAME": sqlite_file}
    connections.settings[_SOURCE] = connections.configure_settings({"default": given})["default"]
    try:
        yield connections[_SOURCE]
    finally:
        connections[_SOURCE].close()
        del connections[_SOURCE], connections.settings[_SOURCE]


@transaction.atomic
def copy_rows(source: BaseDatabaseWrapper, schema: Apps) -> int:
    """Both databases must be migrated as far as `schema`."""
    known = schema.get_models(include_auto_created=True)
    every_model = [model for model in known if not model._meta.proxy]
    # Migrating has made permissions and the shop's stock, under other ids than the source's.
    tables = [model._meta.db_table for model in every_model]
    connection.ops.execute_sql_flush(connection.ops.sql_flush(no_style(), tables))
    copied = sum(_copy(source, model) for model in every_model)
    connection.ops.execute_sql_flush(connection.ops.sequence_reset_sql(no_style(), every_model))
    return copied


def _copy(source: BaseDatabaseWrapper, model: type[models.Model]) -> int:
    rows, copied = model._base_manager.using(source.alias).iterator(), 0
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
