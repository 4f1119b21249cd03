"""Pages and the API take turns, so that a crowd of requests cannot hold up the tables.

Django gives each request a thread, and a move waits for Python's lock behind every one of them.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from typing import Any

App = Callable[[Any, Any, Any], Awaitable[None]]

AT_ONCE = 2
#: Seconds. A request that takes longer is waiting for something, and lets the next one in.
LONGEST_TURN = 0.1

in_request = ContextVar("in_request", default=False)


def paced(app: App) -> App:
    turns = asyncio.Semaphore(AT_ONCE)

    async def in_turn(scope: Any, receive: Any, send: Any) -> None:
        in_request.set(True)
        await turns.acquire()
        turn = asyncio.create_task(asyncio.sleep(LONGEST_TURN))
        turn.add_done_callback(lambda _: turns.release())
        try:
            await app(scope, receive, send)
        finally:
            turn.cancel()

    return in_turn
