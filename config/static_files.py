"""Static files are copied, minified and zipped once a release, into the data directory."""

import shutil
import tempfile
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.management.commands import collectstatic
from django.core.management import call_command
from django.core.management.base import CommandError
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from servestatic.storage import CompressedStaticFilesStorage

from config import files

#: Half of all there is to zip: a widget that no staff page has, and the admin's scripts for DEBUG.
_UNUSED = ["select2", "jquery.js", "xregexp.js"]


def collect() -> None:
    root = Path(settings.STATIC_ROOT)
    if root.exists():
        return
    try:
        _fill(root)
    except OSError as error:
        # Another process that started at the same time may have got there first.
        if not root.exists():
            raise CommandError(f"Cannot write {root}: {error.strerror}") from None
    for earlier in set(root.parent.iterdir()) - {root}:
        shutil.rmtree(earlier, ignore_errors=True)


@require_safe
@never_cache
def outdated_script(request: HttpRequest, release: str, name: str) -> HttpResponse:
    """A page from before an upgrade wants one more of its scripts, and is told to reload."""
    if release == Path(settings.STATIC_ROOT).name:
        raise Http404
    script = files.ASSETS / "static/js/upgrade/reload.js"
    return HttpResponse(script.read_bytes(), content_type="text/javascript")


class _Storage(CompressedStaticFilesStorage):
    def post_process(self, *args: Any, **options: Any) -> Iterator[Any]:
        """Only the site's own files are minified, as the tests check each of those."""
        # It brings Go's runtime, which no other start has any use for.
        minifying = import_module("config.minifying")
        for pattern, minify in {
            "js/**/*.js": minifying.script,
            "css/**/*.css": minifying.sheet,
        }.items():
            for path in Path(self.location).glob(pattern):
                path.write_text(minify(path), "utf-8")
        return super().post_process(*args, **options)


def _fill(root: Path) -> None:
    """It appears whole or not at all."""
    with tempfile.TemporaryDirectory(dir=files.data_dir()) as folder:
        command, draft = collectstatic.Command(), Path(folder) / "draft"
        command.storage = _Storage(draft)
        call_command(command, ignore_patterns=_UNUSED, interactive=False, verbosity=0)
        root.parent.mkdir(exist_ok=True)
        draft.rename(root)
