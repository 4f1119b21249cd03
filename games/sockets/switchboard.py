"""One channel for all the sockets of a web process.

With a channel for each, as Channels has it, every message would be decoded once a seat and cost
each seat two tasks.
"""

import asyncio
import logging
from typing import Any, Protocol
from weakref import WeakKeyDictionary

from channels import DEFAULT_CHANNEL_LAYER
from channels.layers import channel_layers

logger = logging.getLogger(__name__)


class Listener(Protocol):
    async def hear(self, message: dict[str, Any]) -> None:
        """Every other socket waits for this, so whatever needs the database must run apart."""


class Switchboard:
    def __init__(self) -> None:
        self._layer = channel_layers[DEFAULT_CHANNEL_LAYER]
        self._listeners: dict[str, set[Listener]] = {}
        self._channel, self._opening = "", asyncio.Lock()

    async def join(self, group: str, listener: Listener) -> None:
        async with self._opening:
            if not self._channel:
                self._channel = await self._layer.new_channel()
                self._relaying = asyncio.create_task(self._relay())
        self._listeners.setdefault(group, set()).add(listener)
        await self._layer.group_add(group, self._channel)

    async def leave(self, group: str, listener: Listener) -> None:
        listeners = self._listeners.get(group, set())
        listeners.discard(listener)
        if not listeners and self._listeners.pop(group, None) is not None:
            try:
                await self._layer.group_discard(group, self._channel)
            except Exception as error:
                logger.warning("Could not unsubscribe: %r", error)

    async def _relay(self) -> None:
        while True:
            try:
                message = await self._layer.receive(self._channel)
                listeners = list(self._listeners.get(message["group"], ()))
            except Exception:
                logger.exception("A message could not be read")
                await asyncio.sleep(0.1)
                continue
            for listener in listeners:
                try:
                    await listener.hear(message)
                except Exception:
                    logger.exception("A socket could not be told")


_boards: WeakKeyDictionary[asyncio.AbstractEventLoop, Switchboard] = WeakKeyDictionary()


def switchboard() -> Switchboard:
    loop = asyncio.get_running_loop()
    if loop not in _boards:
        _boards[loop] = Switchboard()
    return _boards[loop]
