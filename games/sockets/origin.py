from collections.abc import Iterable
from urllib.parse import urlsplit


def same_origin(headers: Iterable[tuple[bytes, bytes]]) -> bool:
    """Whether a socket was opened by one of this site's own pages, or by no page at all.

    Channels' validator ignores the port, which would let any other local site play for a user.
    """
    fields = {name: value.decode("latin-1").lower() for name, value in headers}
    if b"origin" not in fields:
        return True
    try:
        return urlsplit(fields[b"origin"]).netloc == fields.get(b"host")
    except ValueError:
        return False
