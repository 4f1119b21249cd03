"""What the web processes tell each other of a request: that it is in hand, then its answer."""

import asyncio
import logging
import pickle
from base64 import urlsafe_b64encode
from collections.abc import Callable
from typing import Any, NamedTuple, cast

from cryptography.fernet import Fernet, InvalidToken
from django.core.cache.backends.base import BaseCache
from django.http import HttpResponse
from django.utils.crypto import salted_hmac
from redis import RedisError

logger = logging.getLogger(__name__)

#: A claim that is not renewed lapses, so that a process that dies holds nobody up.
CLAIM_SECONDS = 5
#: Only a finished review is longer, and asking for that again changes nothing.
ANSWER_BYTES = 8 * 1024
#: Answers share this many places, so that no flood of requests can fill Redis.
PLACES = 50_000


class Answer(NamedTuple):
    response: HttpResponse
    #: Whether it is also for a repeat that comes after it was given.
    stands: bool


class Receipt:
    """An answer may hold a session or a link, so only the whole of its request can unseal it."""

    def __init__(self, cache: BaseCache, request: str) -> None:
        name, key = (
            salted_hmac(f"repeats.{use}", request, algorithm="sha256").digest()
            for use in ("name", "key")
        )
        self._cache, self._seal = cache, Fernet(urlsafe_b64encode(key))
        self._claim, self._place = f"claim:{name.hex()}", f"answer:{int.from_bytes(name) % PLACES}"
        self._failed = False

    async def claim(self) -> bool:
        return await self._ask(self._cache.add, self._claim, 1, CLAIM_SECONDS) is not False

    async def renew(self) -> None:
        await self._ask(self._cache.touch, self._claim, CLAIM_SECONDS)

    async def release(self) -> None:
        await self._ask(self._cache.delete, self._claim)

    async def keep(self, answer: Answer, seconds: int) -> None:
        if len(packed := pickle.dumps(answer)) <= ANSWER_BYTES:
            await self._ask(self._cache.set, self._place, self._seal.encrypt(packed), seconds)

    async def sealed(self) -> bytes:
        """Different for each answer that is kept, even for an equal one."""
        return await self._ask(self._cache.get, self._place) or b""

    def unseal(self, sealed: bytes) -> Answer | None:
        try:
            return cast("Answer", pickle.loads(self._seal.decrypt(sealed)))
        except InvalidToken:
            return None

    async def _ask(self, method: Callable[..., Any], *arguments: Any) -> Any:
        """None once Redis has failed: the request goes on unguarded, after one timeout at most."""
        if self._failed:
            return None
        try:
            # The cache's own async methods would queue behind the view, on the request's thread.
            return await asyncio.to_thread(method, *arguments)
        except RedisError as error:
            logger.warning("Cannot tell whether a request is a repeat: %s", error)
            self._failed = True
            return None
