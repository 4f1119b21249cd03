"""Hold'em's bots as first released, to measure today's against. It needs the git history.

    parlour arena holdem hard tests.benchmarks.released:hard --hands 2000

They know two to six seats, and no antes or straddles.
"""

import io
import subprocess
import sys
import zipfile
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

COMMIT = "95fd861a065ed1f3f2253a4a542ccf154c0776c9"
#: That commit's whole engine goes by this name, so that it shares no module with today's.
PACKAGE = "released_engine"


def _unpack(folder):
    command = ["git", "archive", "--format=zip", f"--prefix={PACKAGE}/", f"{COMMIT}:games/engine"]
    git = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, check=False)
    if git.returncode:
        raise ImportError(f"This clone lacks the commit {COMMIT}: {git.stderr.decode().strip()}")
    zipfile.ZipFile(io.BytesIO(git.stdout)).extractall(folder)
    for source in Path(folder).rglob("*.py"):
        source.write_bytes(source.read_bytes().replace(b"games.engine", PACKAGE.encode()))


def _load():
    with TemporaryDirectory() as folder:
        _unpack(folder)
        sys.path.append(folder)
        bots = import_module(f"{PACKAGE}.holdem.bots.minds").MINDS.bots
        # It keeps the charts once it has read them, and the file is about to go.
        import_module(f"{PACKAGE}.holdem.bots.charts").equities()
        sys.path.remove(folder)
    return bots["hard"], bots["normal"]


hard, normal = _load()
