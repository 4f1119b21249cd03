"""The threads in which sockets, clocks and bots use the database, the most urgent first.

Channels' own helper reconnects for every call, and crosses between threads several times for each.
Either costs more than a move. These threads keep their connections, and take jobs in batches.
"""

import asyncio
import logging
import threading
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from itertools import groupby
from typing import Any

from django.db import InterfaceError, OperationalError, connection

from games.tables.moving import group_commit
from games.tables.moving.group_commit import Draft
from games.tables.telling import broadcast

logger = logging.getLogger(__name__)

#: What a database that is down or restarting raises.
UNREACHABLE = (InterfaceError, OperationalError)


class Rank(Enum):
    """Each gives way to those above it."""

    MOVES = auto()
    #: Sockets that open, close or catch up, which come in crowds.
    ARRIVALS = auto()
    CLOCKS = auto()
    BOTS = auto()


#: A person's move waits for the batch under way, so the rest are kept short.
_BATCH = {Rank.MOVES: 32, Rank.ARRIVALS: 4, Rank.CLOCKS: 4, Rank.BOTS: 8}


@dataclass
class Job:
    work: Callable[[], Any]
    #: Called once it has a `result` or an `error`, on the `loop` if there is one.
    then: Callable[["Job"], None]
    #: A quicker way to do the same, which is tried first. Its result is None.
    draft: Draft | None = None
    loop: asyncio.AbstractEventLoop | None = None
    result: Any = None
    error: Exception | None = None


_waiting: dict[Rank, deque[Job]] = {rank: deque() for rank in Rank}
_lock = threading.Lock()
#: One token for each thread that is at work.
_busy: list[None] = []


def submit(rank: Rank, job: Job) -> None:
    with _lock:
        _waiting[rank].append(job)
        if len(_busy) < _thread_count():
            _busy.append(None)
            _threads().submit(_work)


def drop_waiting() -> None:
    """For a process that is stopping. Python would run them all before it exits."""
    with _lock:
        for jobs in _waiting.values():
            jobs.clear()


def _work() -> None:
    while batch := _next_batch():
        for job in _commit_together(batch):
            with broadcast.collecting() as outbox:
                _run(job)
            _hand_back([job], outbox)


def _next_batch() -> list[Job]:
    with _lock:
        for rank, jobs in _waiting.items():
            if jobs:
                return [jobs.popleft() for _ in range(min(len(jobs), _BATCH[rank]))]
        _busy.pop()
        return []


def _commit_together(batch: list[Job]) -> list[Job]:
    """It returns those that are left for the ordinary way."""
    left = [job for job in batch if job.draft is None]
    drafted = [(job, job.draft) for job in batch if job.draft]
    while drafted:
        # One for each table at a time, the earliest first.
        firsts = {draft.table_id: (job, draft) for job, draft in reversed(drafted)}
        drafted = [(job, draft) for job, draft in drafted if job is not firsts[draft.table_id][0]]
        jobs, drafts = zip(*firsts.values(), strict=True)
        with broadcast.collecting() as outbox:
            stored = _attempt(drafts)
        _hand_back([job for job, done in zip(jobs, stored, strict=True) if done], outbox)
        left += [job for job, done in zip(jobs, stored, strict=True) if not done]
    return left


def _attempt(drafts: Sequence[Draft]) -> list[bool]:
    """An error that got out would end this thread, and its tables would wait for ever."""
    try:
        return group_commit.attempt(drafts)
    except Exception:
        logger.exception("A group commit broke off, and its steps are tried one by one")
        return [False] * len(drafts)


def _run(job: Job) -> None:
    try:
        job.result = job.work()
    except Exception as error:
        job.error = error
        if isinstance(error, UNREACHABLE):
            connection.close()


def _hand_back(jobs: list[Job], outbox: broadcast.Outbox) -> None:
    """Waking a loop is dear, so it is done once for all that it waits for."""
    for loop, alike in groupby(jobs, lambda job: job.loop):
        if loop is None:
            broadcast.post_soon(outbox)
            _finish(list(alike), [])
        else:
            # A loop that has closed has nobody left to tell.
            with suppress(RuntimeError):
                loop.call_soon_threadsafe(_finish, list(alike), outbox)
        outbox = []


def _finish(jobs: list[Job], outbox: broadcast.Outbox) -> None:
    broadcast.post(outbox)
    for job in jobs:
        job.then(job)


@cache
def _thread_count() -> int:
    # SQLite has one writer at a time. On PostgreSQL one goes on while the other waits for a lock.
    return 1 if connection.vendor == "sqlite" else 2


@cache
def _threads() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(_thread_count(), "database")
