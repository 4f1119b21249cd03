"""Tries the database, Redis, the workers and the mail server. It stores and mails nothing."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing
from email.utils import parseaddr
from pathlib import Path
from smtplib import SMTPAuthenticationError

import psycopg
from django.conf import settings
from django.core import checks
from django.core.cache import cache
from django.core.mail import get_connection
from django.core.management.base import CommandError
from django.db import DatabaseError, connection
from kombu.exceptions import OperationalError
from redis import RedisError

from config.celery import QUEUES
from config.management import services
from config.tasks import answer, answer_key

Findings = Iterator[checks.CheckMessage]


def database() -> Findings:
    return _postgres() if connection.vendor == "postgresql" else _sqlite()


def _sqlite() -> Findings:
    path = Path(connection.settings_dict["NAME"]).absolute()
    if not path.exists():
        yield checks.Info(
            f"There is no database yet at {path}.",
            hint="`parlour serve` makes it. If the site has run before, set its PARLOUR_DATA_DIR.",
            id="database.I001",
        )
        return
    try:
        with closing(sqlite3.connect(path, timeout=services.PATIENCE)) as database:
            # Closing takes it back.
            database.executescript("BEGIN IMMEDIATE; CREATE TABLE trial (x)")
    except sqlite3.Error as error:
        yield checks.Error(
            f"Cannot write to the database at {path}: {error}",
            hint="Run as the user who owns PARLOUR_DATA_DIR. If the file is damaged, bring a "
            "backup back with `parlour restore`.",
            id="database.E001",
        )


def _postgres() -> Findings:
    try:
        with services.direct_connection() as database:
            asked = "SELECT pg_backend_pid(), has_schema_privilege(current_schema, 'CREATE')"
            ((process, may_migrate),) = database.execute(asked)
            # A pooler makes up the number that it greets a client with.
            pooled = process != database.info.backend_pid
    except (DatabaseError, psycopg.Error) as error:
        yield checks.Error(
            f"Cannot open the database in DATABASE_URL: {' '.join(str(error).split())}",
            hint="See that PostgreSQL is running, and that the host, user, password and database "
            "are right. `createdb` makes one.",
            id="database.E002",
        )
        return
    if not may_migrate:
        yield checks.Error(
            "The user in DATABASE_URL may not create tables, so the site cannot migrate.",
            hint="Give it the database, with ALTER DATABASE name OWNER TO user.",
            id="database.E003",
        )
    if pooled and not connection.settings_dict.get("DISABLE_SERVER_SIDE_CURSORS"):
        yield checks.Warning(
            "DATABASE_URL leads to a pooler, which may lose prepared statements.",
            hint="Set PARLOUR_POOLER=1.",
            id="database.W001",
        )


def tasks() -> Findings:
    """Without Redis there is nothing to try, as `serve` runs the tasks itself."""
    if not settings.REDIS_URL:
        return
    try:
        services.check_redis()
        silent = _silent_processes()
    except (CommandError, OperationalError, RedisError) as error:
        yield checks.Error(
            str(error),
            hint="See that Redis is running, and that REDIS_URL has its host, port and password. "
            "For a rediss:// certificate of your own, add ?ssl_ca_certs=FILE. "
            "The workers could not be tried.",
            id="redis.E001",
        )
        return
    for queue in QUEUES:
        if queue in silent:
            yield checks.Error(
                f"No worker took a task from the queue for {queue}, so games will stand still.",
                hint=f"Start `parlour worker --queue {queue}` with the same settings as this.",
                id="worker.E001",
            )
    # Its tasks go by way of the worker for clocks.
    if "beat" in silent and "clocks" not in silent:
        yield checks.Error(
            "The scheduler sent nothing, so there will be no mail, alerts or ranked pairing.",
            hint="Start `parlour beat` with the same settings as this.",
            id="worker.E002",
        )


def _silent_processes() -> list[str]:
    silent = [*QUEUES, "beat"]
    cache.delete_many(map(answer_key, silent))
    for queue in QUEUES:
        answer.apply_async((queue,), queue=queue, expires=services.PATIENCE)
    deadline = time.monotonic() + services.PATIENCE
    while silent and time.monotonic() < deadline:
        time.sleep(0.05)
        silent = [name for name in silent if not cache.get(answer_key(name))]
    return silent


def mail() -> Findings:
    if "smtp" not in settings.EMAIL_BACKEND:
        yield checks.Info(
            "Mail is printed, not sent, so players cannot reset a password by themselves.",
            hint="Set EMAIL_URL and PARLOUR_FROM_EMAIL.",
            id="mail.I001",
        )
        return
    try:
        with closing(get_connection(timeout=services.PATIENCE)) as server:
            server.open()
    except SMTPAuthenticationError as error:
        yield checks.Error(
            f"The mail server refused the user and password in EMAIL_URL, with {error.smtp_code}.",
            hint="Percent-encode both. Some providers want a password made for the purpose.",
            id="mail.E001",
        )
    except (OSError, ValueError) as error:
        yield checks.Error(
            f"Cannot talk to the mail server in EMAIL_URL: {error}",
            hint="Check its host and port. Port 587 usually takes smtp+tls://, and port 465 "
            "smtp+ssl://.",
            id="mail.E002",
        )
    if parseaddr(settings.DEFAULT_FROM_EMAIL)[1].endswith("@localhost"):
        yield checks.Warning(
            "Mail comes from an address at localhost, which most servers refuse.",
            hint="Set PARLOUR_FROM_EMAIL to an address that yours may send from.",
            id="mail.W001",
        )
