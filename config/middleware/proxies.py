"""A site whose PARLOUR_URL is https has a proxy or a tunnel in front, and those differ."""

import logging
from functools import cache
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core.exceptions import DisallowedHost, MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.http.request import split_domain_port
from django.utils.deprecation import MiddlewareMixin

from accounts.address import LOOPBACK
from config.public_url import host_of

logger = logging.getLogger(__name__)


class ProxyMiddleware(MiddlewareMixin):
    """Restores the request that the visitor made, and sends plain HTTP to the site's address."""

    def __init__(self, get_response: Any) -> None:
        if not settings.PUBLIC_URL.startswith("https:"):
            raise MiddlewareNotUsed
        super().__init__(get_response)
        self.host, self.netloc = host_of(settings.PUBLIC_URL), urlsplit(settings.PUBLIC_URL).netloc

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        try:
            meta, host = request.META, request.get_host().lower()
        except DisallowedHost:
            # It is refused further in, past the static files that the page needs.
            return None
        domain = split_domain_port(host)[0]
        forwarded = "HTTP_X_FORWARDED_FOR" in meta or "HTTP_X_FORWARDED_PROTO" in meta
        if domain in LOOPBACK and host != self.netloc and not forwarded:
            # The owner, at the machine itself, who gets in even while the tunnel is down.
            return None
        if forwarded or host in (self.host, self.netloc):
            # To redirect a proxy that does not say would be to send it round in circles.
            meta.setdefault("HTTP_X_FORWARDED_PROTO", "https")
        if not request.is_secure():
            if request.path == "/healthz":
                return None
            # Not for good, as a tunnel's address may be another tomorrow.
            there = settings.PUBLIC_URL + request.get_full_path()
            return HttpResponseRedirect(there, preserve_request=True)
        if domain in (self.host, *LOOPBACK):
            # Some proxies drop the port, and some put the address that they pass the request to.
            meta["HTTP_HOST"] = self.netloc
        if settings.TRUST_LOCAL_PROXY:
            _find_visitor(request)
        return None


def _find_visitor(request: HttpRequest) -> None:
    """The last address is the proxy's own word. The visitor may have made up any before it."""
    last = request.META.get("HTTP_X_FORWARDED_FOR", "").rpartition(",")[2].strip()
    try:
        peer, visitor = ip_address(request.META.get("REMOTE_ADDR", "")), ip_address(last)
    except ValueError:
        return
    if (getattr(peer, "ipv4_mapped", None) or peer).is_loopback:
        request.META["REMOTE_ADDR"] = str(visitor)
    else:
        _warn_of_shared_limits()


@cache
def _warn_of_shared_limits() -> None:
    logger.warning(
        "A request was forwarded from another machine or container, so its visitors share one "
        "address's limits. If only your proxy can reach this port, set PARLOUR_PROXIES=1."
    )
