"""The seeded `parlour`, forked from a process that has the libraries loaded.

Importing them is three quarters of a start. Settings and the project's own code load as ever.
"""

import gc
import multiprocessing
import os
import runpy
import sys

_context = multiprocessing.get_context("forkserver")
# Nothing that reads Django's settings, nor Daphne, which makes its event loop when imported.
_context.set_forkserver_preload(
    [
        *("autobahn.twisted.websocket", "twisted.internet.asyncioreactor", "twisted.web.http"),
        *("celery.app.base", "celery.apps.worker", "celery.beat", "redis.asyncio"),
        *("django.contrib.admin", "django.core.management.commands.migrate", "django.test"),
        *("django.db.backends.postgresql.base", "django.db.backends.sqlite3.base", "environ"),
        *("dicebear", "fido2.server", "numpy.random", "openskill.models", "prometheus_client"),
        *("pytest", "qrcode", "requests", "segno", "tqdm", "twisted.internet.endpoints"),
    ]
)


class Fork:
    """As much of `subprocess.Popen` as the tests use, with paths to append the output to."""

    def __init__(self, arguments, environment, stdout, stderr):
        self._process = _context.Process(target=_run, args=(arguments, environment, stdout, stderr))
        self._process.start()
        self.pid = self._process.pid

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        assert self.poll() is not None, "waited in vain"
        return self.poll()

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def kill(self):
        self._process.kill()


def _run(arguments, environment, stdout, stderr):
    # Or the collector would copy every page that the libraries are on.
    gc.freeze()
    os.environ.clear()
    os.environ.update(environment)
    for number, path in enumerate([stdout, stderr], 1):
        with path.open("a") as file:
            os.dup2(file.fileno(), number)
    sys.argv[1:], sys.dont_write_bytecode = arguments, False
    runpy.run_module("tests.support.seeded_parlour", run_name="__main__")
