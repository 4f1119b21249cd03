"""People who keep tables of bots going, while something else is measured."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

_QUIET = ("next", "check", "call", "pass", "stand", "play")


@contextmanager
def sitting_at(port, tables):
    """Yields a list that gains an entry for each move by a bot."""
    moves = []
    with ThreadPoolExecutor(len(tables)) as threads, ExitStack() as sockets:
        for table in tables:
            url = f"ws://127.0.0.1:{port}/ws/tables/{table['id']}/"
            cookie = {"Cookie": f"sessionid={table['session']}"}
            socket = sockets.enter_context(connect(url, additional_headers=cookie, proxy=None))
            threads.submit(_play_quietly, socket, moves)
        yield moves


def _play_quietly(socket, moves):
    with suppress(ConnectionClosed):
        for message in map(json.loads, socket):
            if message.get("legal"):
                action = next(each for each in message["legal"] if each["kind"] in _QUIET)
                socket.send(json.dumps({"type": "move", "turn": message["turn"], "action": action}))
            elif message.get("actor") is not None:
                moves.append(message["turn"])
