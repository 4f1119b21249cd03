"""Scripts and styles made small, for a first visit on a slow line."""

import re
from pathlib import Path

import minify

#: From the same folder, so that its `url()`s still lead where they did.
_IMPORT = re.compile(r'@import "([\w-]+\.css)";')


def script(path: Path) -> str:
    return minify.string("text/javascript", path.read_text("utf-8"))


def sheet(path: Path) -> str:
    return minify.string("text/css", _joined(path))


def _joined(path: Path) -> str:
    """What it imports is put in its place, which saves a request each."""
    alone = path.read_text("utf-8")
    joined = _IMPORT.sub(lambda found: _joined(path.with_name(found[1])), alone)
    # Browsers ignore an import that comes after a rule.
    return alone if "@import" in joined else joined
