"""Word to sockets and workers. Either may be lost: the database has the truth by then."""

import asyncio
import hashlib
import logging
import threading
from datetime import datetime
from functools import cache
from typing import Any

from celery import current_app
from channels.layers import get_channel_layer

logger = logging.getLogger(__name__)

ADVANCE_TASK = "games.tasks.advance"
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
    """The in-memory layer wakes a socket only when the send runs on that socket's loop."""
    _server_loops[:] = [asyncio.get_running_loop()]


def to_table(table_id: str, version: int, texts: dict[str, str]) -> None:
    send(table_group(table_id), {"type": "table.changed", "version": version, "texts": texts})


def chat(table_id: str, texts: dict[str, str]) -> None:
    send(table_group(table_id), {"type": "table.said", "texts": texts})


def to_player(user_id: int, notice: str) -> None:
    """Each of their sockets checks whether they may stay, and if so passes the notice on."""
    send(player_group(user_id), {"type": "player.sanctioned", "notice": notice})


def send(group: str, message: dict[str, Any]) -> bool:
    """Send from any thread but the loop's. Waits, so that a move is out before the next starts."""
    layer = get_channel_layer()
    assert layer is not None
    loop = next((loop for loop in _server_loops if loop.is_running()), None) or _own_loop()
    sending = asyncio.run_coroutine_threadsafe(layer.group_send(group, message), loop)
    try:
        sending.result(_PATIENCE)
    except Exception as error:
        sending.cancel()
        logger.warning("Could not publish to %s: %r", group, error)
        return False
    return True


def nudge(table_id: str, at: datetime) -> None:
    try:
        current_app.send_task(ADVANCE_TASK, (table_id,), eta=at, ignore_result=True)
    except Exception as error:
        logger.warning(
            "Could not schedule table %s, which the sweep will find: %r", table_id, error
        )


@cache
def _own_loop() -> asyncio.AbstractEventLoop:
    """A worker's loop. It lasts, because the Redis layer keeps a connection for each loop."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="broadcast", daemon=True).start()
    return loop
