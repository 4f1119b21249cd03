"""The threads in which sockets use the database.

Channels' own helper reconnects for every call, and crosses between threads several times for each.
Either costs more than a move. These threads keep their connections, and take calls in batches.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache, partial
from typing import Any, TypeVar, TypeVarTuple

from django.db import InterfaceError, OperationalError, connection

from games.tables.telling import broadcast

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

#: What a database that is down or restarting raises.
UNREACHABLE = (InterfaceError, OperationalError)

#: A batch's results wait for its last call, so it is kept short.
_BATCH = 24


@dataclass
class _Call:
    work: Callable[[], Any]
    future: asyncio.Future[Any]
    result: Any = None
    error: Exception | None = None


_waiting: deque[_Call] = deque()
_runners: set[asyncio.Task[None]] = set()


async def call(work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
    _waiting.append(_Call(partial(work, *arguments), future))
    if len(_runners) < _thread_count():
        _runners.add(asyncio.create_task(_run_batches()))
    return await future


async def _run_batches() -> None:
    try:
        while _waiting:
            batch = [_waiting.popleft() for _ in range(min(len(_waiting), _BATCH))]
            outbox = await asyncio.get_running_loop().run_in_executor(_threads(), _run, batch)
            broadcast.post(outbox)
            for each in batch:
                if each.future.cancelled():
                    continue
                if each.error:
                    each.future.set_exception(each.error)
                else:
                    each.future.set_result(each.result)
    finally:
        _runners.discard(asyncio.current_task())


def _run(batch: list[_Call]) -> broadcast.Outbox:
    with broadcast.collecting() as outbox:
        for each in batch:
            try:
                each.result = each.work()
            except Exception as error:
                each.error = error
                if isinstance(error, UNREACHABLE):
                    connection.close()
    return outbox


@cache
def _thread_count() -> int:
    # SQLite has one writer at a time, so more threads would only wait for each other.
    return 1 if connection.vendor == "sqlite" else 3


@cache
def _threads() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(_thread_count(), "database")
