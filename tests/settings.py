import atexit
import os
import shutil
import tempfile

_data_dir = tempfile.mkdtemp(prefix="parlour-tests-")
atexit.register(shutil.rmtree, _data_dir, ignore_errors=True)

# Never the developer's own site, whatever their shell has set.
os.environ["PARLOUR_DATA_DIR"] = _data_dir
os.environ["DATABASE_URL"] = os.environ.get("PARLOUR_TEST_DATABASE_URL", "")
os.environ["REDIS_URL"] = os.environ["PARLOUR_URL"] = os.environ["EMAIL_URL"] = ""
os.environ["OPENBLAS_NUM_THREADS"] = "1"
os.environ["PARLOUR_THROTTLE"] = "1"
os.environ["PARLOUR_THINKERS"] = "0"
os.environ["PARLOUR_GITHUB_ID"] = os.environ["PARLOUR_GITHUB_SECRET"] = "test"

from config.settings import *  # noqa: E402, F403
from config.settings import DATABASES, MIDDLEWARE  # noqa: E402

BACKUPS = 0
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Each would start an event loop for every request of a test client, which is a third of its cost.
# Real servers have both, and so do the tests that are about them.
_ASYNC = ("servestatic.", "config.repeats.")
MIDDLEWARE = [each for each in MIDDLEWARE if not each.startswith(_ASYNC)]
if not os.environ["DATABASE_URL"]:
    # A file, so that threads lock it as they do on a real site.
    DATABASES["default"]["TEST"] = {"NAME": f"{_data_dir}/test.sqlite3"}
    # With no `serve` to make checkpoints, SQLite must.
    DATABASES["default"]["OPTIONS"]["init_command"] += (
        "; PRAGMA synchronous=OFF; PRAGMA wal_autocheckpoint=1000"
    )
