"""A site without Redis: Celery's worker, its scheduler and the channel layer in one process."""

import asyncio
import secrets
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from celery import beat
from celery.worker import WorkController
from channels.layers import BaseChannelLayer

from config.celery import QUEUES, app
from config.pool import SplitPool
from games.thinkers import pool as thinkers

Message = dict[str, Any]


class EmbeddedChannelLayer(BaseChannelLayer):
    """Channels' own in-memory layer scans every channel and copies the message on every send.

    Here a channel lasts as long as it is listened to, and a message must not be changed.
    """

    extensions = ["groups"]

    def __init__(self, **config: Any) -> None:
        super().__init__(**config)
        self._queues: dict[str, asyncio.Queue[Message]] = {}
        self._groups: dict[str, set[str]] = {}

    async def new_channel(self, prefix: str = "specific.") -> str:
        channel = prefix + secrets.token_hex(12)
        self._queues[channel] = asyncio.Queue()
        return channel

    async def receive(self, channel: str) -> Message:
        try:
            return await self._queues[channel].get()
        except asyncio.CancelledError:
            del self._queues[channel]
            raise

    async def send(self, channel: str, message: Message) -> None:
        with suppress(KeyError):
            self._queues[channel].put_nowait(message)

    async def group_add(self, group: str, channel: str) -> None:
        self._groups.setdefault(group, set()).add(channel)

    async def group_discard(self, group: str, channel: str) -> None:
        self._groups.get(group, set()).discard(channel)
        if not self._groups.get(group):
            self._groups.pop(group, None)

    async def group_send(self, group: str, message: Message) -> None:
        for channel in self._groups.get(group, ()):
            await self.send(channel, message)


@contextmanager
def background_tasks() -> Iterator[None]:
    # A move changes threads many times, and each change waits this long for a busy one.
    sys.setswitchinterval(0.0005)
    thinkers.start()
    # A real worker, since in Celery's eager mode the sender of a task waits for it.
    worker: Any = WorkController(
        app=app,
        pool_cls=SplitPool,
        concurrency=2,
        queues=list(QUEUES),
        without_gossip=True,
        without_heartbeat=True,
        without_mingle=True,
    )
    scheduler = beat.Service(app, scheduler_cls=beat.Scheduler)
    threading.Thread(target=worker.start, name="worker", daemon=True).start()
    threading.Thread(target=scheduler.start, name="beat", daemon=True).start()
    try:
        yield
    finally:
        # The threads die with the process. What was due is in the database for the next start.
        for queue in QUEUES:
            worker.consumer.cancel_task_queue(queue)
        worker.timer.clear()
        worker.pool.drop_waiting()
