"""Where the site keeps and finds its files."""

import hashlib
import os
import secrets
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import allauth
import django
import platformdirs
from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock

_PACKAGE = Path(__file__).resolve().parent

#: A wheel carries templates/, static/ and locale/ inside this package, a checkout beside it.
ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent


def data_dir() -> Path:
    chosen = os.environ.get("PARLOUR_DATA_DIR") or platformdirs.user_data_dir("parlour", False)
    path = Path(chosen).expanduser().resolve()
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"PARLOUR_DATA_DIR: {path}: {error.strerror}") from error
    return path


def secret_path(directory: Path) -> Path:
    return directory / "secret-key"


def store_secret(directory: Path, secret: str) -> None:
    with tempfile.TemporaryDirectory(dir=directory) as folder:
        draft = Path(folder) / "draft"
        draft.touch(0o600)
        draft.write_text(secret, "utf-8")
        settle(draft, secret_path(directory))


def stored_secret(directory: Path) -> str:
    path = secret_path(directory)
    try:
        if not path.exists():
            # So that processes that start together agree on one key.
            with FileLock(path.with_suffix(".lock")):
                if not path.exists():
                    store_secret(directory, secrets.token_urlsafe(50))
        # Notepad may have saved it with a byte-order mark.
        return path.read_text("utf-8-sig").strip()
    except OSError as error:
        raise ImproperlyConfigured(f"PARLOUR_DATA_DIR: {path}: {error.strerror}") from error


def settle(draft: Path, target: Path) -> None:
    """Give a closed file its name, so that even a power cut leaves it whole or absent."""
    # Windows flushes only what is open for writing, and cannot open a folder.
    with draft.open("r+b") as file:
        os.fsync(file.fileno())
    draft.replace(target)
    if sys.platform != "win32":
        folder = os.open(target.parent, os.O_RDONLY)
        # Some network drives refuse this.
        with suppress(OSError):
            os.fsync(folder)
        os.close(folder)


def locales() -> list[str]:
    return sorted(path.parent.name for path in ASSETS.glob("locale/*/LC_MESSAGES"))


def fingerprint(*directories: Path) -> str:
    """A short hash that changes whenever any file below the directories does, or a library's."""
    digest = hashlib.sha256(f"{django.__version__} {allauth.__version__}".encode())
    for directory in directories:
        for path in filter(Path.is_file, sorted(directory.rglob("*"))):
            digest.update(path.relative_to(directory).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:10]
