"""Which pages may open a socket.

Channels' validator ignores the port, which would let any other local site play for a user.
"""

from collections.abc import Iterable

from django.conf import settings
from django.http.request import split_domain_port, validate_host

from accounts import address
from accounts.errors import Code
from games.engine.refusal import Refusal


def same_origin(headers: Iterable[tuple[bytes, bytes]]) -> bool:
    """Whether a socket was opened by one of this site's own pages, or by no page at all.

    Raises a refusal that says why for a page that looks like its own behind a careless proxy.
    """
    fields = {name: value.decode("latin-1").lower() for name, value in headers}
    if b"origin" not in fields:
        return True
    origin = fields[b"origin"]
    host = origin.partition("://")[2].partition("/")[0]
    if origin == settings.PUBLIC_URL or host == fields.get(b"host"):
        return True
    if not address.is_origin(origin):
        return False
    message, domain = address.refuse(origin), split_domain_port(host)[0]
    allowed = domain not in address.LOOPBACK and validate_host(domain, settings.ALLOWED_HOSTS)
    if allowed or host == fields.get(b"x-forwarded-host"):
        raise Refusal(Code.WRONG_ADDRESS, message)
    return False
