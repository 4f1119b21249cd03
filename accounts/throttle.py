"""Rate limits, counted in the cache so that all web processes share them."""

import time
from dataclasses import dataclass

from allauth.account.adapter import get_adapter
from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest


@dataclass(frozen=True)
class AddressLimit:
    """So many times in each window of so many seconds, for one network address."""

    name: str
    times: int
    seconds: int

    def reached(self, request: HttpRequest) -> bool:
        return bool(settings.THROTTLE and cache.get(self._key(request), 0) >= self.times)

    def count(self, request: HttpRequest) -> None:
        key = self._key(request)
        if not cache.add(key, 1, 2 * self.seconds):
            cache.incr(key)

    def _key(self, request: HttpRequest) -> str:
        window = int(time.time()) // self.seconds
        return f"throttle:{self.name}:{get_adapter().get_client_ip(request)}:{window}"
