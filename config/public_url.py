"""Reading the site's address as people type it, into the origin that a browser would send."""

import re
from ipaddress import ip_address
from urllib.parse import urlsplit

import idna
from django.core.exceptions import ImproperlyConfigured

from config import environment as env
from config import network

#: Shells take these off, but `docker --env-file` and Windows' `set` leave them on.
_WRAPPING = "\"'`<>\u201c\u201d\u2018\u2019 \t\ufeff\u200b"
_USUAL_PORTS = {"http": 80, "https": 443}
#: Nobody issues certificates for these.
_LOCAL_ENDINGS = (".local", ".lan", ".home", ".home.arpa", ".internal", ".localhost")
_EXAMPLE = "https://cards.example.org"


def read(name: str) -> str:
    """Such as https://cards.example.org, with no final slash, or nothing if it is not set."""
    typed = env.text(name).strip(_WRAPPING)
    if not typed:
        return ""
    if "@" in typed:
        raise ImproperlyConfigured(f"{name} cannot hold a user name or a password.")
    try:
        parts = urlsplit(typed if re.match(r"\w+://|//", typed) else f"//{typed}")
        host, port = _in_ascii(parts.hostname or ""), parts.port
        sound = parts.scheme in ("", *_USUAL_PORTS) and host not in _USUAL_PORTS and port != 0
    except ValueError:
        sound = False
    if not sound:
        raise ImproperlyConfigured(f"{name} must be one address such as {_EXAMPLE}, not {typed!r}.")
    if host in network.EVERYWHERE:
        raise ImproperlyConfigured(
            f"{name} is the address that players open, such as {_EXAMPLE}. "
            f"To listen on {host}, use `parlour serve --host {host}`."
        )
    scheme = parts.scheme or _likely_scheme(host, port)
    if not scheme:
        raise ImproperlyConfigured(
            f"{name} must start with https:// or http://, as {typed!r} could be either."
        )
    url = f"{scheme}://{network.in_url(host)}"
    if port not in (None, _USUAL_PORTS[scheme]):
        url += f":{port}"
    if parts.path.strip("/"):
        raise ImproperlyConfigured(
            f"{name} cannot have a path, as Parlour needs a host name or a port to itself. "
            f"If the home page is at {url}, use that."
        )
    return url


def host_of(url: str) -> str:
    return network.in_url(urlsplit(url).hostname or "")


def _in_ascii(host: str) -> str:
    try:
        return str(ip_address(host))
    except ValueError:
        # Python's own codec turns ß into ss, which browsers no longer do.
        name = idna.encode(host, uts46=True).decode().removesuffix(".")
        if name.rpartition(".")[2].isdecimal():
            raise
        return name


def _likely_scheme(host: str, port: int | None) -> str:
    if port == _USUAL_PORTS["https"]:
        return "https"
    if port == _USUAL_PORTS["http"]:
        return "http"
    try:
        return "" if ip_address(host).is_global else "http"
    except ValueError:
        if "." not in host or host.endswith(_LOCAL_ENDINGS):
            return "http"
        return "" if port else "https"
