"""What the commands that start a process have in common."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import psycopg
import redis
from django.conf import settings
from django.core.management import call_command
from django.core.management.base import CommandError, CommandParser
from django.db import DatabaseError, OperationalError, connection, connections

from games import full_disk, metrics

#: Any number will do, as long as every web process uses the same.
_MIGRATION_LOCK = 52
#: Seconds for which a service may keep a command waiting.
PATIENCE = 5


def require_redis(command: str) -> None:
    if not settings.REDIS_URL:
        raise CommandError(
            f"`{command}` needs REDIS_URL. Without it, `parlour serve` runs the tasks itself."
        )


def direct_connection() -> psycopg.Connection[Any]:
    """To PostgreSQL past the pool, which would wait and then hide the cause."""
    options: dict[str, Any] = {"connect_timeout": PATIENCE} | connection.get_connection_params()
    with connection.wrap_database_errors:
        return psycopg.connect(**options)


@contextmanager
def database_or_stop() -> Iterator[None]:
    try:
        if connection.vendor == "postgresql":
            direct_connection().close()
        yield
    except DatabaseError as error:
        # SQLite raises the base class for a damaged file. Other kinds are bugs: keep their trace.
        if type(error) not in (DatabaseError, OperationalError):
            raise
        name = "PARLOUR_DATA_DIR" if connection.vendor == "sqlite" else "DATABASE_URL"
        if full_disk.caused(error):
            raise CommandError(
                f"The disk of the database in {name} is full, or takes no more writes: {error}. "
                "Make room, and try again."
            ) from None
        raise CommandError(f"Cannot open the database in {name}: {error}") from None


def migrate() -> None:
    """Web processes that start together take turns."""
    with database_or_stop():
        if connection.vendor == "postgresql":
            # A transaction's lock, as a pooler would leave a session's with someone else.
            with connection.wrap_database_errors, direct_connection() as turn:
                turn.execute("SELECT pg_advisory_xact_lock(%s)", [_MIGRATION_LOCK])
                call_command("migrate", interactive=False, verbosity=0)
        else:
            call_command("migrate", interactive=False, verbosity=0)
    connections.close_all()


def check_redis() -> None:
    if settings.REDIS_URL:
        try:
            with redis.Redis.from_url(
                settings.REDIS_URL, socket_connect_timeout=PATIENCE, socket_timeout=PATIENCE
            ) as client:
                client.ping()
        except (redis.RedisError, ValueError) as error:
            raise CommandError(f"Cannot reach the Redis in REDIS_URL: {error}") from None


def add_metrics_option(parser: CommandParser) -> None:
    parser.add_argument(
        "--metrics", metavar="[HOST:]PORT", help="serve Prometheus there (on 127.0.0.1 by default)"
    )


def serve_metrics(address: str | None) -> None:
    if address:
        host, _, port = address.rpartition(":")
        try:
            metrics.serve(host or "127.0.0.1", int(port))
        except (OSError, OverflowError, ValueError) as error:
            raise CommandError(f"Cannot serve --metrics at {address}: {error}") from None
