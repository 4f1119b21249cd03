"""Starts each contender afresh, and drives it."""

import json
import os
import socket
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.support.services import Redis
from tests.support.site import Site, free_port, wait_for

HERE = Path(__file__).parent


class Contender:
    def __init__(self, kind, process, port, tables, seats):
        self.process, self.plan = (
            process,
            {"kind": kind, "port": port, "tables": tables, "seats": seats},
        )

    def drive(self, *, seconds=10, warm=3, rounds=1, rate=None):
        """Yield each round's figures, with the server's memory in MB as it ends."""
        timing = {"seconds": seconds, "warm": warm, "rounds": rounds + 1, "rate": rate}
        with tempfile.NamedTemporaryFile("w") as plan:
            json.dump(self.plan | timing, plan)
            plan.flush()
            command = ["node", HERE / "driver.js", plan.name]
            with subprocess.Popen(command, stdout=subprocess.PIPE) as driver:
                try:
                    # One round more is planned, so that memory is read with the sockets open.
                    for _ in range(rounds):
                        yield json.loads(driver.stdout.readline()) | {"memory": self.memory()}
                finally:
                    driver.kill()

    def memory(self):
        kilobytes = subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.process.pid)])
        return int(kilobytes) / 1024


@contextmanager
def parlour(postgres, count, seats, *, prepare=""):
    with stocked(postgres, f"deal_tables({count}, {seats}, path)\n{prepare}") as (site, tables):
        yield Contender("parlour", site.server, site.port, tables, seats)


@contextmanager
def stocked(postgres, code, *, workers=1, **environment):
    """Embedded on SQLite if `postgres` is None, else one web process, workers and beat.

    Yields the site, and whatever the `code` that stocks it wrote to `path`.
    """
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        if postgres:
            environment["DATABASE_URL"] = postgres.new_database()
            environment["REDIS_URL"] = stack.enter_context(Redis()).url
        site = stack.enter_context(Site(folder, seeded=False, **environment))
        site.run("migrate")
        path = folder / "stock"
        site.shell(f"from tests.benchmarks.stock import *\npath = {str(path)!r}\n{code}")
        # Or tidying the stock and writing it out would slow the commits that are measured.
        if postgres:
            site.shell(
                "from django.db import connection\n"
                "for chore in ('VACUUM ANALYZE', 'CHECKPOINT'): connection.cursor().execute(chore)"
            )
        os.sync()
        site.metrics_ports = [free_port() for _ in range(1 + workers * bool(postgres))]
        for port in site.metrics_ports[1:]:
            site.start("worker", "--metrics", port)
        if postgres:
            site.start("beat")
        yield site.serve("--metrics", site.metrics_ports[0]), json.loads(path.read_text())


def peer(postgres, count, seats):
    port = free_port()
    command = ["node", HERE / "peer.js", str(port), postgres.new_database()]
    return _plain("peer", command, port, count, seats)


def bare(_, count, seats):
    port = free_port()
    daphne = [sys.executable, "-m", "daphne", "-v0", "-b", "127.0.0.1", "-p", str(port)]
    return _plain("bare", [*daphne, "bare:application"], port, count, seats)


@contextmanager
def _plain(kind, command, port, count, seats):
    def listens():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen(command, cwd=HERE, stdout=subprocess.DEVNULL) as process:
        try:
            wait_for(listens)
            yield Contender(kind, process, port, [{"id": f"t{n}"} for n in range(count)], seats)
        finally:
            process.kill()
