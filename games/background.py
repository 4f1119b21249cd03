"""Coroutines that run on the event loop with nobody waiting for them."""

import asyncio
from collections.abc import Coroutine
from typing import Any

#: The loop holds its tasks weakly, so one that nobody holds may vanish half done.
_running: set[asyncio.Task[object]] = set()


def start(work: Coroutine[Any, Any, object]) -> None:
    task = asyncio.ensure_future(work)
    _running.add(task)
    task.add_done_callback(_running.discard)
