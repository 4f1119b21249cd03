"""A real Parlour in processes of its own, on loopback."""

import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import requests

from tests.support import migrated
from tests.support.forking import Fork
from tests.support.needs import ROOT


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_for(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
    return found


class Site:
    """A `brand_new` one takes no short cuts.

    Any other is served from a migrated database, if on SQLite. If seeded, its processes are also
    `forked`, and so never go through Python's own shutdown.
    """

    def __init__(
        self, directory, *, seeded=True, brand_new=False, expect_errors=False, **environment
    ):
        self.program = [
            sys.executable,
            *(["-m", "tests.support.seeded_parlour"] if seeded else ["manage.py"]),
        ]
        self.expect_errors, self.cwd = expect_errors, ROOT
        self.brand_new, self.forked = brand_new, seeded and not brand_new
        self._spawned, self._checked = [], 0
        self.directory, self.port, self.processes = directory, free_port(), []
        self.url = f"http://127.0.0.1:{self.port}"
        self.environment = os.environ | {
            "PARLOUR_DATA_DIR": str(directory),
            "PARLOUR_THROTTLE": "0",
            # Seeded bots share one source of luck, which cannot go to another process.
            "PARLOUR_THINKERS": "0" if seeded else "",
            "DJANGO_SETTINGS_MODULE": "config.settings",
            "DATABASE_URL": "",
            "REDIS_URL": "",
            "PARLOUR_GITHUB_ID": "",
            # Or each process would compile the whole project again.
            "PYTHONDONTWRITEBYTECODE": "",
            **environment,
        }
        (directory / "log").touch()
        self.deal()

    def deal(self, *decks, seed=0):
        draft = self.directory / "luck.draft"
        draft.write_text(json.dumps({"seed": seed, "decks": decks, "at": time.monotonic()}))
        draft.replace(self.directory / "luck.json")

    def _spawn(self, arguments, stdout, stderr):
        arguments = [*map(str, arguments)]
        if self.forked:
            process = Fork(arguments, self.environment, stdout, stderr)
        else:
            with stdout.open("a") as out, stderr.open("a") as err:
                where = {"cwd": self.cwd, "env": self.environment, "stdout": out, "stderr": err}
                process = subprocess.Popen([*self.program, *arguments], **where)
        self._spawned.append(process)
        return process

    def run(self, *arguments):
        with tempfile.TemporaryDirectory() as folder:
            outputs = Path(folder, "stdout"), Path(folder, "stderr")
            status = self._spawn(arguments, *outputs).wait(600)
            return subprocess.CompletedProcess(arguments, status, *map(Path.read_text, outputs))

    def shell(self, code):
        """Run Python beside the site, with its models imported."""
        done = self.run("shell", "-v0", "-c", code)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def start(self, *arguments):
        database = self.directory / "parlour.sqlite3"
        if not (self.brand_new or self.environment["DATABASE_URL"] or database.exists()):
            migrated.copy_to(database)
        log = self.directory / "log"
        self.processes.append(self._spawn(arguments, log, log))
        return self.processes[-1]

    def serve(self, *arguments):
        self.server = self.start("serve", "--port", self.port, *arguments)
        wait_for(lambda: self.server.poll() is not None or self.answers(self.port))
        assert self.server.poll() is None, self.log
        return self

    def answers(self, port):
        try:
            # Far cheaper than a request, and this is asked many times during each start.
            socket.create_connection(("127.0.0.1", port)).close()
            return requests.get(f"http://127.0.0.1:{port}/healthz", timeout=10).ok
        except (ConnectionError, requests.ConnectionError):
            return False

    def forget(self, process):
        """One that has ended, whose pipes would otherwise stay open."""
        self._spawned.remove(process)
        self.processes.remove(process)

    def kill(self):
        for process in self._spawned:
            process.kill()
            process.wait()

    @property
    def log(self):
        return (self.directory / "log").read_text()

    def check_log(self):
        """Fail on a traceback that has come since the last check."""
        news = self.log[self._checked :]
        self._checked += len(news)
        assert self.expect_errors or "Traceback" not in news, news

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.kill()
        self.check_log()
