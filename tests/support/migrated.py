"""An empty SQLite database, migrated once for as long as the migrations stay the same."""

import fcntl
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.needs import ROOT

_CACHE = ROOT / ".pytest_cache" / "migrated"


def copy_to(path):
    """Migrate the copy before use. That is quick, and sets the staff's rights as they now are."""
    # The pins stand for the libraries' own migrations.
    sources = [ROOT / "constraints.txt", *sorted(ROOT.glob("*/migrations/*.py"))]
    digest = hashlib.sha256(b"".join(each.name.encode() + each.read_bytes() for each in sources))
    kept = _CACHE / f"{digest.hexdigest()[:16]}.sqlite3"
    _CACHE.mkdir(parents=True, exist_ok=True)
    with (_CACHE / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not kept.exists():
            for outdated in _CACHE.glob("*.sqlite3"):
                outdated.unlink()
            _make(kept)
        shutil.copy(kept, path)


def _make(path):
    with tempfile.TemporaryDirectory(dir=_CACHE) as folder:
        subprocess.run(
            [sys.executable, "manage.py", "migrate", "-v0", "--settings", "config.settings"],
            cwd=ROOT,
            env=os.environ | {"PARLOUR_DATA_DIR": folder, "DATABASE_URL": ""},
            check=True,
        )
        Path(folder, "parlour.sqlite3").replace(path)
