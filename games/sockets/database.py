"""How a socket waits for a database thread, which speaks its language meanwhile."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TypeVar, TypeVarTuple

from django.utils import translation

from games.tables.moving import batches
from games.tables.moving.batches import UNREACHABLE, Job, Rank
from games.tables.moving.group_commit import Draft

__all__ = ["UNREACHABLE", "call", "call_first"]

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


async def call(work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    return await _submit(Rank.ARRIVALS, partial(work, *arguments), None)


async def call_first(work: Callable[[], T], draft: Draft | None = None) -> T | None:
    """For what someone at a table is waiting for."""
    return await _submit(Rank.MOVES, work, draft)


def _submit(rank: Rank, work: Callable[[], T], draft: Draft | None) -> asyncio.Future[T]:
    loop = asyncio.get_running_loop()
    future: asyncio.Future[T] = loop.create_future()

    def settle(job: Job) -> None:
        if future.cancelled():
            return
        if job.error:
            future.set_exception(job.error)
        else:
            future.set_result(job.result)

    spoken = translation.override(translation.get_language())(work)
    batches.submit(rank, Job(spoken, settle, draft, loop))
    return future
