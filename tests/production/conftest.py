import os
import secrets
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest
import redis

from tests.support.needs import program
from tests.support.site import free_port, wait_for


@contextmanager
def running(command, **options):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, **quiet, **options) as process:
        try:
            yield
        finally:
            process.terminate()


def answers(probe, error):
    try:
        probe()
    except error:
        return False
    return True


@pytest.fixture(scope="session")
def postgres():
    initdb, port = Path(program("postgresql", "initdb")), free_port()
    # PostgreSQL refuses to run as root, and its user cannot reach pytest's own folders.
    user = "postgres" if os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)
        options = {"user": user, "cwd": folder}
        setup = [initdb, "-D", "data", "-U", "parlour", "-A", "trust", "-E", "UTF8", "--no-sync"]
        subprocess.run(setup, check=True, capture_output=True, **options)
        server = [initdb.with_name("postgres"), "-D", "data", "-h", "127.0.0.1", "-p", str(port)]
        url = f"postgres://parlour@127.0.0.1:{port}"
        with running([*server, "-k", folder, "-F"], **options):
            probe = lambda: psycopg.connect(f"{url}/postgres").close()  # noqa: E731
            wait_for(lambda: answers(probe, psycopg.OperationalError))
            yield url


@pytest.fixture
def database_url(postgres):
    name = f"parlour_{secrets.token_hex(4)}"
    with psycopg.connect(f"{postgres}/postgres", autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return f"{postgres}/{name}"


@pytest.fixture
def redis_url(tmp_path):
    port = free_port()
    command = [program("redis-server"), "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with running(command, cwd=tmp_path):
        wait_for(lambda: answers(redis.Redis("127.0.0.1", port).ping, redis.ConnectionError))
        yield f"redis://127.0.0.1:{port}/0"
