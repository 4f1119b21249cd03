"""The push services. An endpoint comes from a browser, and the site posts to no other host."""

import re
from fnmatch import fnmatchcase

from django.conf import settings

#: With no room for a user, a backslash, a space or an escape before the path, every URL parser
#: finds the same host in it.
_ENDPOINT = re.compile(r"https://([a-z0-9-]+(?:\.[a-z0-9-]+)*(?::[0-9]+)?)/[\w%+./:=?&~-]*", re.A)


def host_of(endpoint: str) -> str | None:
    """With its port, if it has one. None unless it is a known service."""
    match = _ENDPOINT.fullmatch(endpoint)
    if match and any(fnmatchcase(match[1], known) for known in settings.PUSH_HOSTS):
        return match[1]
    return None
