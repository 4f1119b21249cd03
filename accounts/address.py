"""The site's address: for links that leave it, and for a request that came by another."""

import logging

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

from wording import _, in_english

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
    with in_english():
        logger.warning("Refused a request. %s", _refusal(used))
    return _refusal(used)


def _refusal(used: str) -> str:
    if settings.PUBLIC_URL:
        return _(
            "This site is at {address}, not {used}. "
            "If you run it and it has moved, change PARLOUR_URL and start it again.",
            address=settings.PUBLIC_URL,
            used=used,
        )
    return _(
        "This site does not know this address. If the site and the address are both yours, "
        "start it with PARLOUR_URL={used}",
        used=used,
    )
