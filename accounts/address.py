"""The site's address: for links that leave it, and for a request that came by another."""

import logging

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

logger = logging.getLogger(__name__)

LOOPBACK = ("localhost", "127.0.0.1", "[::1]", "0.0.0.0")
_LONGEST = 300


def origin(request: HttpRequest) -> str:
    return settings.PUBLIC_URL or f"{request.scheme}://{request.get_host()}"


def template_context(request: HttpRequest) -> dict[str, object]:
    return {"site_origin": lambda: origin(request)}


def is_origin(text: str) -> bool:
    scheme, _, host = text.partition("://")
    return scheme in ("http", "https") and len(text) < _LONGEST and bool(split_domain_port(host)[0])


def refuse(used: str) -> str:
    """Log that a request came by an origin that is not the site's, and return what to tell it."""
    if settings.PUBLIC_URL:
        message = (
            f"This site is at {settings.PUBLIC_URL}, not {used}. "
            "If you run it and it has moved, change PARLOUR_URL and start it again."
        )
    else:
        message = (
            "This site does not know this address. If the site and the address are both yours, "
            f"start it with PARLOUR_URL={used}"
        )
    logger.warning("Refused a request. %s", message)
    return message
