"""This process's copy of the site's settings. Each reads its own, so no message can be lost."""

import time
from typing import Any

from django.db import transaction

from venue.models import Venue

#: Seconds.
FRESH_FOR = 1

_ONLY_ROW = 1


class _Copy:
    venue = Venue()
    read_at = 0.0


def get() -> Venue:
    """At most a second old. Every thread shares it, so it is not to be changed."""
    if not 0 <= time.time() - _Copy.read_at < FRESH_FOR:
        _Copy.venue, _Copy.read_at = stored(), time.time()
    return _Copy.venue


def last_known() -> Venue:
    """With no query: for a move, the event loop, and a page that says the database has failed."""
    return _Copy.venue


def stored() -> Venue:
    return Venue.objects.filter(pk=_ONLY_ROW).first() or Venue(pk=_ONLY_ROW)


def change(**values: Any) -> None:
    """Only these columns are written, so two people's changes to different ones both stand."""
    Venue.objects.update_or_create(values, pk=_ONLY_ROW)
    transaction.on_commit(_go_stale)


def _go_stale() -> None:
    _Copy.read_at = 0.0
