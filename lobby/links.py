"""Links that are meant to be opened on another device."""

import io

import segno
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

_LOOPBACK = ("localhost", "127.0.0.1", "[::1]", "0.0.0.0")


def reachable(request: HttpRequest, path: str) -> str:
    """The page's address, as a phone can reach it."""
    domain, port = split_domain_port(request.get_host())
    if settings.LAN_ADDRESS and domain in _LOOPBACK:
        domain = settings.LAN_ADDRESS
    host = f"{domain}:{port}" if port else domain
    return f"{request.scheme}://{host}{path}"


def qr_svg(url: str) -> str:
    image = io.BytesIO()
    segno.make(url).save(
        image, kind="svg", dark="#1a120d", light="#f7f0e1", border=3, omitsize=True
    )
    return image.getvalue().decode()
