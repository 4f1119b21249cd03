"""Links that are meant to be opened on another device."""

import io
from urllib.parse import quote

import segno
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port

from accounts import address


def reachable(request: HttpRequest, path: str) -> str:
    """The page's address, as a phone can reach it."""
    domain, port = split_domain_port(request.get_host())
    if settings.PUBLIC_URL or not (settings.LAN_ADDRESS and domain in address.LOOPBACK):
        return address.origin(request) + path
    host = f"{settings.LAN_ADDRESS}:{port}" if port else settings.LAN_ADDRESS
    return f"{request.scheme}://{host}{path}"


def qr_svg(url: str) -> str:
    image = io.BytesIO()
    segno.make(url).save(
        image, kind="svg", dark="#1a120d", light="#f7f0e1", border=3, omitsize=True
    )
    return image.getvalue().decode()


def qr_response(url: str) -> HttpResponse:
    return HttpResponse(qr_svg(url), content_type="image/svg+xml")


def qr_source(url: str) -> str:
    """For an image that needs no route of its own."""
    return f"data:image/svg+xml,{quote(qr_svg(url))}"
