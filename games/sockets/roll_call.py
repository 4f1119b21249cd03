"""Tells the database, every few seconds, which of this process's sockets are still open."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from channels.db import database_sync_to_async

from games.tables import presence

logger = logging.getLogger(__name__)


class RollCall:
    def __init__(self) -> None:
        self._hang_ups: dict[str, Callable[[], Awaitable[None]]] = {}
        self._task: asyncio.Task[None] | None = None

    def add(self, channel: str, hang_up: Callable[[], Awaitable[None]]) -> None:
        self._hang_ups[channel] = hang_up
        if self._task is None:
            self._task = asyncio.create_task(self._repeat())

    def discard(self, channel: str) -> None:
        self._hang_ups.pop(channel, None)
        if self._task and not self._hang_ups:
            self._task.cancel()
            self._task = None

    async def call(self) -> None:
        # A socket that was given up for dead is closed, so that its browser arrives afresh.
        for channel in await database_sync_to_async(presence.refresh)(list(self._hang_ups)):
            if hang_up := self._hang_ups.get(channel):
                await hang_up()

    async def _repeat(self) -> None:
        while True:
            await asyncio.sleep(presence.REFRESH_EVERY.total_seconds())
            try:
                await self.call()
            except Exception as error:
                logger.warning("Could not refresh connections: %r", error)


roll_call = RollCall()
