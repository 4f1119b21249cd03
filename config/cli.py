"""The `parlour` command, which is also manage.py."""

import io
import os
import sys

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    # The bots' sums are small, so NumPy's own threads would only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Output that Windows sends to a file is in a code page, which lacks most of Unicode.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        execute_from_command_line()
    except ImproperlyConfigured as error:
        sys.exit(f"Parlour cannot start: {error}")
    except KeyboardInterrupt:
        # What a shell gives for Ctrl+C.
        sys.exit(130)
    except BrokenPipeError:
        # Piped into the likes of `head`. Python's last flush must not fail over it again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
