"""The limit: Daphne passing 2 KB to each socket of a table, with no game and no storage."""

import json
from collections import Counter, defaultdict

tables, turns = defaultdict(list), Counter()


async def application(scope, receive, send):
    if scope["type"] != "websocket":
        return
    table = scope["path"]
    await receive()
    await send({"type": "websocket.accept"})
    tables[table].append(send)
    await send({"type": "websocket.send", "text": '{"turn": 0}'})
    while (await receive())["type"] == "websocket.receive":
        turns[table] += 1
        text = json.dumps({"turn": turns[table], "padding": "x" * 2000})
        for each in tables[table]:
            await each({"type": "websocket.send", "text": text})
    tables[table].remove(send)
