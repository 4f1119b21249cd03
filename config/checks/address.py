"""Visits PARLOUR_URL as a player would, through whatever proxy is in front."""

from base64 import b64encode
from http import HTTPStatus

import requests
from django.conf import settings
from django.core import checks

from config.checks.services import Findings
from config.management import services

#: Set aside for examples, so no visitor has it. It is only ever named in a header.
_NOBODY = "192.0.2.1"
_UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": b64encode(bytes(16)).decode(),
}


def from_outside() -> Findings:
    if not settings.PUBLIC_URL:
        yield checks.Info(
            "The site has no address to try, and its links follow each request.",
            hint="Set PARLOUR_URL to the address that players open.",
            id="address.I001",
        )
        return
    try:
        yield from _visit(settings.PUBLIC_URL)
    except requests.exceptions.SSLError:
        yield checks.Error(
            f"{settings.PUBLIC_URL} has no certificate that this machine trusts.",
            hint="Parlour speaks plain HTTP, so an https:// address needs a proxy or a tunnel in "
            "front. See that its certificate is for this name, and has not expired.",
            id="address.E001",
        )
    except requests.RequestException as error:
        yield checks.Error(
            f"Nothing answers at {settings.PUBLIC_URL} ({type(error).__name__}).",
            hint="Start `parlour serve` and any proxy or tunnel, and see that the name in "
            "PARLOUR_URL leads to it. Some routers allow this only from outside, so try a phone "
            "on mobile data too.",
            id="address.E002",
        )


def _visit(url: str) -> Findings:
    with _get(f"{url}/healthz?visit", {"X-Forwarded-For": _NOBODY}) as answer:
        try:
            seen = answer.json()["visit"]
        except (ValueError, LookupError, TypeError):
            seen = None
    if not seen or seen["url"] != url:
        yield checks.Error(
            f"{url} answers with {answer.status_code}, but not as a Parlour at that address.",
            hint="See that `parlour serve` is running with this PARLOUR_URL, and that the proxy "
            "passes requests to its port with their Host header. The site's log may say more.",
            id="address.E003",
        )
        return
    if not answer.ok:
        yield checks.Error(
            "The running site cannot reach its database or Redis.",
            hint="Its log says which, and why.",
            id="address.E004",
        )
    if url.startswith("https:") and not seen["secure"]:
        yield checks.Error(
            "The proxy says that HTTPS requests are plain HTTP, so pages will redirect for ever.",
            hint="Have the proxy nearest to Parlour send X-Forwarded-Proto: https.",
            id="address.E005",
        )
    if seen["visitor"] == _NOBODY:
        yield checks.Error(
            "A visitor can give any address as their own, and so escape the limits.",
            hint="Have the proxy set X-Forwarded-For, and make PARLOUR_PROXIES the number of "
            "proxies that do. With PARLOUR_PROXIES=0 none is believed.",
            id="address.E006",
        )
    with _get(f"{url}/ws/tables/{'0' * 16}/", _UPGRADE | {"Origin": url}) as answer:
        if answer.status_code != HTTPStatus.SWITCHING_PROTOCOLS:
            yield checks.Error(
                f"A table's socket got {answer.status_code}, so pages will load but no game will.",
                hint="Have the proxy pass on a WebSocket's Upgrade and Connection headers.",
                id="address.E007",
            )


def _get(url: str, headers: dict[str, str]) -> requests.Response:
    return requests.get(
        url, headers=headers, timeout=services.PATIENCE, allow_redirects=False, stream=True
    )
