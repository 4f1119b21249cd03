"""A real Parlour in processes of its own, on loopback."""

import json
import os
import socket
import subprocess
import sys
import time

import requests

from tests.support import migrated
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
    """Unless it is `brand_new`, a site served on SQLite starts with its database migrated."""

    def __init__(
        self, directory, *, seeded=True, brand_new=False, expect_errors=False, **environment
    ):
        self.program = [
            sys.executable,
            *(["-m", "tests.support.seeded_parlour"] if seeded else ["manage.py"]),
        ]
        self.expect_errors, self.cwd = expect_errors, ROOT
        self.brand_new, self._checked = brand_new, 0
        self.directory, self.port, self.processes = directory, free_port(), []
        self.url = f"http://127.0.0.1:{self.port}"
        self.environment = os.environ | {
            "PARLOUR_DATA_DIR": str(directory),
            "PARLOUR_THROTTLE": "0",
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

    def _command(self, arguments):
        return {
            "args": [*self.program, *map(str, arguments)],
            "cwd": self.cwd,
            "env": self.environment,
        }

    def run(self, *arguments):
        return subprocess.run(
            **self._command(arguments), capture_output=True, text=True, timeout=600, check=False
        )

    def shell(self, code):
        """Run Python beside the site, with its models imported."""
        done = self.run("shell", "-v0", "-c", code)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def start(self, *arguments):
        database = self.directory / "parlour.sqlite3"
        if not (self.brand_new or self.environment["DATABASE_URL"] or database.exists()):
            migrated.copy_to(database)
        with (self.directory / "log").open("a") as log:
            process = subprocess.Popen(**self._command(arguments), stdout=log, stderr=log)
        self.processes.append(process)
        return process

    def serve(self, *arguments):
        self.server = self.start("serve", "--port", self.port, *arguments)
        wait_for(lambda: self.server.poll() is not None or self.answers(self.port))
        assert self.server.poll() is None, self.log
        return self

    def answers(self, port):
        try:
            return requests.get(f"http://127.0.0.1:{port}/healthz", timeout=10).ok
        except requests.ConnectionError:
            return False

    def kill(self):
        for process in self.processes:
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
