"""Staying within what each operating system allows a server."""

import logging
import sys
from typing import Any

from cachetools.func import ttl_cache

logger = logging.getLogger(__name__)

#: Twisted's loop on Windows dies of a 513th socket. The rest are for the server's own.
MOST_ON_WINDOWS = 500
#: As many as any macOS grants.
_OPEN_FILES = 10_240


def make_room(factory: Any, reactor: Any) -> None:
    """For as many of the factory's connections as the system can carry."""
    if sys.platform == "win32":
        turn_away_past(MOST_ON_WINDOWS, factory, reactor)
    else:
        import resource  # noqa: PLC0415

        # A process starts with 256 on macOS, which a few dozen browsers would use up.
        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if most == resource.RLIM_INFINITY else min(_OPEN_FILES, most)
        if 0 <= allowed < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def turn_away_past(most: int, factory: Any, reactor: Any) -> None:
    build = factory.buildProtocol

    def build_if_room(address: object) -> object:
        if len({*reactor.getReaders(), *reactor.getWriters()}) < most:
            return build(address)
        _warn(most)
        # Twisted closes the connection.
        return None

    factory.buildProtocol = build_if_room


@ttl_cache(ttl=60)
def _warn(most: int) -> None:
    logger.warning("Visitors are being turned away: this system carries %s connections.", most)
