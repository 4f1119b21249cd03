"""Where the site keeps and finds its files."""

import hashlib
import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

import allauth
import django
import platformdirs
from django.core.exceptions import ImproperlyConfigured

_PACKAGE = Path(__file__).resolve().parent

#: A wheel carries templates/ and static/ inside this package; a checkout has them beside it.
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
    with tempfile.NamedTemporaryFile("w", dir=directory, delete=False) as draft:
        draft.write(secret)
    Path(draft.name).replace(secret_path(directory))


def stored_secret(directory: Path) -> str:
    path = secret_path(directory)
    if not path.exists():
        # Linked into place whole, so processes that start together agree on one key.
        with tempfile.NamedTemporaryFile("w", dir=directory) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.link(draft.name, path)
    return path.read_text().strip()


def fingerprint(directory: Path) -> str:
    """A short hash that changes whenever any file below the directory does, or a library's."""
    digest = hashlib.sha256(f"{django.__version__} {allauth.__version__}".encode())
    for path in sorted(directory.rglob("*")):
        if path.is_file():
            digest.update(path.relative_to(directory).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:10]
