"""The programs that some tests need. They skip without them, and say why."""

import os
import shutil
from pathlib import Path
from unittest import SkipTest

ROOT = Path(__file__).resolve().parents[2]

#: Debian's package, and the programs of which any one will do.
PACKAGES = {
    "caddy": ["caddy"],
    # The first opens a table for about half the processor time, as it has no windows of its own.
    "chromium-headless-shell": [
        *("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    ],
    "firefox-esr": ["firefox-esr", "firefox"],
    "gettext": ["xgettext"],
    "nginx-light": ["nginx"],
    "openssl": ["openssl"],
    "postgresql": ["initdb"],
    "redis-server": ["redis-server"],
    "webkit2gtk-driver": ["WebKitWebDriver"],
    "xvfb": ["xvfb-run"],
}
#: Debian keeps nginx and PostgreSQL's programs off a user's path.
OFF_THE_PATH = ["usr/sbin", "usr/lib/postgresql/*/bin"]


def find(package):
    others = [str(folder) for pattern in OFF_THE_PATH for folder in Path("/").glob(pattern)]
    path = os.pathsep.join([os.environ["PATH"], *others])
    return next(filter(None, (shutil.which(name, path=path) for name in PACKAGES[package])), None)


def program(package):
    if found := find(package):
        return found
    # Not pytest's own, as `.ci/run` imports this file while pytest is being installed.
    raise SkipTest(f"needs {package}, which `make test` installs")
