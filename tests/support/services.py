"""PostgreSQL and Redis of a test's own, on loopback, which it may stop and start."""

import os
import secrets
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

import psycopg
import redis

from tests.support.needs import program
from tests.support.site import free_port, wait_for


class Service:
    process = None
    stop_signal = signal.SIGKILL

    def __init__(self):
        self.port, self.folder = free_port(), tempfile.mkdtemp(prefix="parlour-service-")
        self.options = {"cwd": self.folder}

    def certify(self):
        """Sign a certificate for 127.0.0.1, and return its path. privkey.pem is beside it."""
        sign = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes"
        files = "-keyout privkey.pem -out fullchain.pem"
        name = "-subj /CN=parlour -addext subjectAltName=IP:127.0.0.1"
        command = [program("openssl"), *f"{sign} {files} {name}".split()]
        subprocess.run(command, check=True, capture_output=True, **self.options)
        return f"{self.folder}/fullchain.pem"

    def start(self):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self.process = subprocess.Popen(self.command, **quiet, **self.options)
        wait_for(self.answers)
        return self

    def stop(self):
        self.process.send_signal(self.stop_signal)
        self.process.wait()

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self.folder)


class Postgres(Service):
    #: Its "immediate" stop, after which it recovers as from a crash.
    stop_signal = signal.SIGQUIT

    def __init__(self, *settings):
        initdb = Path(program("postgresql"))
        super().__init__()
        # It refuses to run as root.
        if os.geteuid() == 0:
            shutil.chown(self.folder, "postgres")
            self.options["user"] = "postgres"
        setup = [initdb, "-D", "data", "-U", "parlour", "-A", "trust", "-E", "UTF8", "--no-sync"]
        subprocess.run(setup, check=True, capture_output=True, **self.options)
        where = ["-h", "127.0.0.1", "-p", str(self.port), "-k", self.folder]
        self.command = [initdb.with_name("postgres"), "-D", "data", *where, *settings]

    def url(self, name="postgres"):
        return f"postgres://parlour@127.0.0.1:{self.port}/{name}"

    def answers(self):
        try:
            psycopg.connect(self.url()).close()
        except psycopg.OperationalError:
            return False
        return True

    def new_database(self, template="template1"):
        name = f"parlour_{secrets.token_hex(4)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self.url(name)


class Redis(Service):
    """It saves nothing, so it always starts empty."""

    def __init__(self):
        server = program("redis-server")
        super().__init__()
        self.command = [server, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def answers(self):
        try:
            with redis.Redis.from_url(self.url) as client:
                return client.ping()
        except redis.ConnectionError:
            return False


class TlsRedis(Redis):
    def __init__(self):
        super().__init__()
        self.certificate, self.tls_url = self.certify(), f"rediss://127.0.0.1:{free_port()}/0"
        self.command += ["--tls-port", str(urlsplit(self.tls_url).port), "--tls-auth-clients", "no"]
        self.command += ["--tls-cert-file", "fullchain.pem", "--tls-key-file", "privkey.pem"]
