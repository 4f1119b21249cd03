"""Every message that the source marks for translation."""

import subprocess
import tempfile
from pathlib import Path

import polib
from django.utils.translation.template import templatize

from tests.support import needs
from tests.support.needs import ROOT

PACKAGES = ["accounts", "alerts", "clubs", "config", "games", "lobby", "staff", "venue", "wording"]
_KEYWORDS = [
    *("_", "N_", "n_:1,2", "p_:1c,2", "gettext", "ngettext:1,2", "pgettext:1c,2"),
    *("npgettext:1c,2,3", "gettext_lazy", "ngettext_lazy:1,2", "pgettext_lazy:1c,2"),
]


def python_files():
    paths = (path for package in PACKAGES for path in (ROOT / package).rglob("*.py"))
    return sorted(path for path in paths if "migrations" not in path.parts)


def extract():
    """As `makemessages` would, but with scripts in the same catalogue and nothing left behind."""
    with tempfile.TemporaryDirectory() as name:
        folder, sources = Path(name), [*python_files(), *sorted(ROOT.glob("static/js/**/*.js"))]
        listed = [path.relative_to(ROOT).as_posix() for path in sources]
        for path in sorted(ROOT.glob("templates/**/*.*")):
            listed.append(f"{path.relative_to(ROOT).as_posix()}.py")
            (copy := folder / listed[-1]).parent.mkdir(parents=True, exist_ok=True)
            copy.write_text(templatize(path.read_text("utf-8"), str(path)), "utf-8")
        command = [
            *(needs.program("gettext"), "--from-code=UTF-8", "--add-comments=Translators"),
            *("--add-location=file", "--output=-", f"--directory={ROOT}", f"--directory={folder}"),
            *("--keyword", *(f"--keyword={each}" for each in _KEYWORDS), *listed),
        ]
        found = polib.pofile(
            subprocess.run(command, check=True, capture_output=True).stdout.decode()
        )
    for entry in found:
        # The flags are xgettext's guesses, which take "5% of" for a format.
        entry.flags = []
        entry.occurrences = [
            (place.removesuffix(".py") if place.startswith("templates/") else place, "")
            for place, _line in entry.occurrences
        ]
    return found
