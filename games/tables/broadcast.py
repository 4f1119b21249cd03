"""Word to sockets and workers. Either may be lost: the database has the truth by then."""

import asyncio
import hashlib
import logging
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import datetime
from functools import cache
from typing import Any

from celery import current_app
from channels import DEFAULT_CHANNEL_LAYER
from channels.layers import channel_layers

logger = logging.getLogger(__name__)

ADVANCE_TASK = "games.tasks.advance"
THINK_TASK = "games.tasks.think"
_PATIENCE = 2.0

#: The web server's event loop, once a socket has opened on it.
_server_loops: list[asyncio.AbstractEventLoop] = []


def table_group(table_id: str) -> str:
    return f"table.{table_id}"


def session_group(session_key: str) -> str:
    return f"session.{hashlib.sha256(session_key.encode()).hexdigest()[:32]}"


def player_group(user_id: int) -> str:
    return f"player.{user_id}"


def use_running_loop() -> None:
    """The embedded layer wakes a socket only when the send runs on that socket's loop."""
    _server_loops[:] = [asyncio.get_running_loop()]


def to_table(table_id: str, version: int, texts: dict[str, str]) -> None:
    message = {"type": "table.changed", "version": version, "texts": texts}
    _start_sending(table_group(table_id), message)


def chat(table_id: str, texts: dict[str, str]) -> None:
    _start_sending(table_group(table_id), {"type": "table.said", "texts": texts})


def to_player(user_id: int, notice: str) -> None:
    """Each of their sockets checks whether they may stay, and if so passes the notice on."""
    send(player_group(user_id), {"type": "player.sanctioned", "notice": notice})


def send(group: str, message: dict[str, Any]) -> bool:
    """Send from any thread but the loop's, and wait to see whether it went."""
    sending = _start_sending(group, message)
    try:
        return sending.result(_PATIENCE)
    except TimeoutError:
        return False


def nudge(table_id: str, at: datetime, for_bot: bool) -> None:
    task = THINK_TASK if for_bot else ADVANCE_TASK
    # From another thread, so that no move waits for a broker that is down.
    _nudging().submit(_send_task, task, table_id, at)


def _send_task(task: str, table_id: str, at: datetime) -> None:
    try:
        current_app.send_task(task, (table_id,), eta=at, ignore_result=True)
    except Exception as error:
        logger.warning("Could not schedule table %s; the sweep will: %r", table_id, error)


def _start_sending(group: str, message: dict[str, Any]) -> Future[bool]:
    loop = next((loop for loop in _server_loops if loop.is_running()), None) or _own_loop()
    return asyncio.run_coroutine_threadsafe(_publish(group, message), loop)


async def _publish(group: str, message: dict[str, Any]) -> bool:
    try:
        await channel_layers[DEFAULT_CHANNEL_LAYER].group_send(group, message)
    except Exception as error:
        logger.warning("Could not publish to %s: %r", group, error)
        return False
    return True


@cache
def _nudging() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(1, "nudges")


@cache
def _own_loop() -> asyncio.AbstractEventLoop:
    """A worker's loop. It lasts, because the Redis layer keeps a connection for each loop."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="broadcast", daemon=True).start()
    return loop
