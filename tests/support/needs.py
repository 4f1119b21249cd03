"""What some tests need from outside the project. They skip without it, and say why."""

import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


def program(package, *names):
    # Debian keeps nginx and PostgreSQL's programs off a user's path.
    postgres = map(str, Path("/usr/lib/postgresql").glob("*/bin"))
    folders = [os.environ["PATH"], "/usr/sbin", *postgres]
    for name in names or [package]:
        if found := shutil.which(name, path=os.pathsep.join(folders)):
            return found
    return pytest.skip(f"needs {package}: sudo apt-get install {package}")


def reference_data(name):
    path = ROOT.parent / "shared" / "data" / name
    if not path.exists():
        pytest.skip(f"needs the reference data in {path}")
    return path
