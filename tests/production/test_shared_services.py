"""Redis and PostgreSQL as hosting companies give them: shared, behind TLS or behind a pooler."""

import re
import sqlite3
from contextlib import closing

import psycopg
import pytest
import redis
from django.core.management import CommandError

from config import settings as real_settings
from config.sqlite import backups
from tests.support.services import TlsRedis
from tests.support.site import Site, free_port, wait_for

pytestmark = pytest.mark.served

IMPATIENT_CHECK = """
from django.core.checks import run_checks
from config.management import services
services.PATIENCE = {}
print(*run_checks(tags=["services"], include_deployment_checks=True), sep="\\n")
"""
SEND = """
from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.core.cache import cache
async_to_sync(get_channel_layer().group_send)("all", {"type": "hello"})
print(cache.add("first", 1))
"""


def errors(site, patience):
    return sorted(re.findall(r"\((\w+\.E\d+)\)", site.shell(IMPATIENT_CHECK.format(patience))))


def test_two_sites_on_one_redis_share_no_task_message_or_count(
    tmp_path_factory, database_url, redis_url
):
    ours = Site(tmp_path_factory.mktemp("ours"), DATABASE_URL=database_url, REDIS_URL=redis_url)
    theirs = Site(tmp_path_factory.mktemp("theirs"), REDIS_URL=redis_url)
    with ours, theirs, redis.Redis.from_url(redis_url).pubsub() as listener:
        ours.start("worker")
        wait_for(lambda: errors(ours, 1) == ["worker.E002"])
        ours.start("beat")
        assert errors(ours, 60) == []
        assert errors(theirs, 0.5) == ["worker.E001"] * 2

        listener.psubscribe("*all")
        assert listener.get_message(timeout=30)["type"] == "psubscribe"
        assert [site.shell(SEND) for site in (ours, theirs)] == ["True\n"] * 2
        theirs.environment["REDIS_URL"] = redis_url.replace("/0", "/1")
        theirs.shell(SEND)
        assert len({listener.get_message(timeout=30)["channel"] for _ in range(3)}) == 3


def test_the_broker_verifies_the_certificate_of_a_rediss_url(tmp_path):
    connect = """
from config.celery import app
try:
    print(app.connection_for_write().ensure_connection(max_retries=0).connected)
except Exception as error:
    print(error)
"""
    with TlsRedis() as server, Site(tmp_path, REDIS_URL=server.tls_url) as site:
        assert "CERTIFICATE_VERIFY_FAILED" in site.shell(connect)
        site.environment["REDIS_URL"] += f"?ssl_ca_certs={server.certificate}"
        assert site.shell(connect + SEND) == "True\nTrue\n"
        site.environment["REDIS_URL"] = site.environment["REDIS_URL"].replace(
            "127.0.0.1", "localhost"
        )
        assert "mismatch" in site.shell(connect)


def test_for_a_pooler_a_connection_keeps_nothing_between_transactions(tmp_path, database_url):
    kept = """
from django.db import connection
from config.management import services
services.migrate()
for name in "abcdefghij":
    User.objects.create(username=name)
next(rows := User.objects.iterator(chunk_size=1))
cursors, locks = "pg_cursors WHERE name != ''", "pg_locks WHERE locktype = 'advisory'"
with connection.cursor() as cursor:
    for view in ("pg_prepared_statements", cursors, locks):
        cursor.execute(f"SELECT count(*) FROM {view}")
        print(bool(cursor.fetchone()[0]))
User.objects.all().delete()
"""
    with Site(tmp_path, DATABASE_URL=database_url) as site:
        assert site.shell(kept).split() == ["True", "True", "False"]
        site.environment["PARLOUR_POOLER"] = "1"
        assert site.shell(kept).split() == ["False"] * 3


def test_the_check_names_a_database_that_is_shut_or_not_the_users(tmp_path, postgres, database_url):
    with psycopg.connect(postgres.url(), autocommit=True) as connection:
        connection.execute("CREATE USER lodger")
    with Site(tmp_path, DATABASE_URL=database_url.replace("//parlour@", "//lodger@")) as site:
        assert errors(site, 30) == ["database.E003"]
        site.environment["DATABASE_URL"] = f"postgres://me:hunter2@127.0.0.1:{free_port()}/parlour"
        done = site.run("check", "--deploy")
    assert (done.returncode, "database.E002" in done.stderr) == (1, True)
    assert "hunter2" not in done.stderr


def test_a_worker_on_sqlite_with_no_serve_makes_checkpoints_and_keeps_restore_off(
    tmp_path, redis_url, monkeypatch
):
    with Site(tmp_path, REDIS_URL=redis_url) as site:
        monkeypatch.setenv("PARLOUR_DATA_DIR", str(tmp_path))
        file = tmp_path / "parlour.sqlite3"
        with closing(sqlite3.connect(file)) as writer:
            writer.executescript(
                f"{real_settings.SQLITE['init_command']}; CREATE TABLE t AS SELECT zeroblob(5e6)"
            )
            size = file.stat().st_size
            site.start("worker", "--queue", "clocks")
            wait_for(lambda: file.stat().st_size > size + 4_000_000)
        with pytest.raises(CommandError, match="is running"), backups.site_lock(exclusive=True):
            pass
