"""The threads in which sockets use the database.

Channels' own helper reconnects for every call, which costs more than a move. These keep their
connections.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TypeVar, TypeVarTuple

from django.db import InterfaceError, OperationalError, connection

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

#: What a database that is down or restarting raises.
UNREACHABLE = (InterfaceError, OperationalError)


async def call(work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    return await asyncio.get_running_loop().run_in_executor(_threads(), _run, work, arguments)


def _run(work: Callable[[*Arguments], T], arguments: tuple[*Arguments]) -> T:
    try:
        return work(*arguments)
    except UNREACHABLE:
        connection.close()
        raise


@cache
def _threads() -> ThreadPoolExecutor:
    # SQLite has one writer at a time, so more threads would only wait for each other.
    return ThreadPoolExecutor(1 if connection.vendor == "sqlite" else 3, "database")
