"""Word to sockets. It may be lost: the database has the truth by then."""

import asyncio
import hashlib
import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any

from channels import DEFAULT_CHANNEL_LAYER
from channels.layers import channel_layers

from games import background
from games.tables.telling.texts import Texts

logger = logging.getLogger(__name__)

#: Messages, each with its group.
Outbox = list[tuple[str, dict[str, Any]]]

_PATIENCE = 2.0

#: The web server's event loop, once a socket has opened on it.
_server_loops: list[asyncio.AbstractEventLoop] = []
_collected: ContextVar[Outbox | None] = ContextVar("collected", default=None)


def table_group(table_id: str) -> str:
    return f"table.{table_id}"


def session_group(session_key: str) -> str:
    return f"session.{hashlib.sha256(session_key.encode()).hexdigest()[:32]}"


def player_group(user_id: int) -> str:
    return f"player.{user_id}"


def to_table(table_id: str, version: int, texts: Texts) -> None:
    changed = {"type": "table.changed", "version": version, "texts": vars(texts)}
    _send_soon(table_group(table_id), changed)


def chat(table_id: str, texts: dict[str, str]) -> None:
    _send_soon(table_group(table_id), {"type": "table.said", "texts": texts})


def to_player(user_id: int) -> None:
    """Each of their sockets checks whether they may stay, and if so passes on their notices."""
    send(player_group(user_id), {"type": "player.told"})


def send(group: str, message: dict[str, Any]) -> bool:
    """Send from any thread but the loop's, and wait to see whether it went."""
    sending = asyncio.run_coroutine_threadsafe(_publish([(group, message)]), _loop())
    try:
        return sending.result(_PATIENCE)
    except TimeoutError:
        return False


@contextmanager
def collecting() -> Iterator[Outbox]:
    """Hold this thread's messages to tables, for `post` to send together."""
    outbox: Outbox = []
    token = _collected.set(outbox)
    try:
        yield outbox
    finally:
        _collected.reset(token)


def post(outbox: Outbox) -> None:
    """Send from the loop, without waiting."""
    if outbox:
        background.start(_publish(outbox))


def post_soon(outbox: Outbox) -> None:
    """Send from any thread, without waiting."""
    if outbox:
        _loop().call_soon_threadsafe(post, outbox)


def use_running_loop() -> None:
    """The embedded layer wakes a socket only when the send runs on that socket's loop."""
    _server_loops[:] = [asyncio.get_running_loop()]


def _send_soon(group: str, message: dict[str, Any]) -> None:
    if (outbox := _collected.get()) is not None:
        outbox.append((group, message))
    else:
        post_soon([(group, message)])


async def _publish(outbox: Outbox) -> bool:
    layer = channel_layers[DEFAULT_CHANNEL_LAYER]
    # In turn, or one batch could overtake another and a move would arrive after the next.
    async with _turns(asyncio.get_running_loop()):
        try:
            for group, message in outbox:
                await layer.group_send(group, message | {"group": group})
        except Exception as error:
            logger.warning("Could not publish: %r", error)
            return False
    return True


def _loop() -> asyncio.AbstractEventLoop:
    return next((loop for loop in _server_loops if loop.is_running()), None) or _own_loop()


@cache
def _own_loop() -> asyncio.AbstractEventLoop:
    """A worker's loop. It lasts, because the Redis layer keeps a connection for each loop."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="broadcast", daemon=True).start()
    return loop


@cache
def _turns(loop: asyncio.AbstractEventLoop) -> asyncio.Lock:
    return asyncio.Lock()
