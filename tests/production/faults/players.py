"""Scripted players that reconnect as browsers do, and note all that they are shown."""

import asyncio
import json
import math
import random
import time
from collections import defaultdict
from contextlib import suppress
from functools import partial
from itertools import chain, repeat

import requests
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from tests.support.engine import random_action

#: Seconds, as in static/js/table/connection.js.
_RETRY_AFTER = (0.2, 0.5, 1, 2, 3)
#: Seconds from one of a person's moves to their next, unless their lane is in a hurry.
_REST = (1.5, 3)
#: Seconds of their clock on which they never rest.
_SPARE = 3.5
_TELLING = ("status", "version", "turn", "seat", "actor", "between_hands", "ends_in")
#: A practice game is paused in an outage, perhaps while a move is on its way.
_EXPECTED = ("stale", "illegal", "paused", "unavailable")


class Player:
    def __init__(self, lane, ports, name):
        #: The web processes, this player's favourite first.
        self.lane, self.ports, self.name = lane, ports, name
        self.http, self.rng = requests.Session(), random.Random(f"{name} {lane.seed}")
        #: What they last asked for or were shown, to explain a table that is stuck.
        self.doing = ""
        self.socket, self._moving, self._rested_at = None, None, 0
        #: By table, every message that had a view, and the chips that they asked to buy.
        self.shown, self.asked = defaultdict(list), defaultdict(list)

    async def call(self, path, **request):
        self.doing = f"asking for {path}"
        return await self._insist(partial(self._post, path=path, request=request))

    async def read(self, path):
        return (await self._insist(lambda site: self.http.get(site + path, timeout=10))).json()

    async def _insist(self, ask):
        """Ask whichever web process answers, for as long as it takes."""
        waits = self._waits()
        while True:
            for port in self.ports:
                with suppress(requests.RequestException, KeyError):
                    response = await asyncio.to_thread(ask, f"http://127.0.0.1:{port}")
                    if response.status_code < 500:
                        return response
            await asyncio.sleep(next(waits))

    def _waits(self):
        for wait in chain(_RETRY_AFTER, repeat(_RETRY_AFTER[-1])):
            yield wait * self.rng.uniform(0.5, 1)

    def _post(self, site, path, request):
        if "csrftoken" not in self.http.cookies:
            self.http.get(f"{site}/api/me", timeout=10)
        headers = {"X-CSRFToken": self.http.cookies["csrftoken"]}
        return self.http.post(site + path, headers=headers, timeout=10, **request)

    async def play(self, table):
        """Until the table is over, or they are moved from it. Return its last message."""
        cookie = {"Cookie": f"sessionid={self.http.cookies['sessionid']}"}
        site = f"127.0.0.1:{self.ports[0]}"
        while True:
            self.doing = f"connecting to {table['id']}"
            with suppress(OSError, TimeoutError, WebSocketException):
                async with connect(
                    f"ws://{site}{table['socket']}",
                    additional_headers=cookie,
                    proxy=None,
                    open_timeout=8,
                ) as self.socket:
                    return await self._follow(table)
            await asyncio.sleep(next(self._waits()))
            healthy = await self._insist(lambda url: self.http.get(f"{url}/healthz", timeout=4))
            site = healthy.url.split("/")[2]

    async def _follow(self, table):
        latest = None
        async for text in self.socket:
            message = json.loads(text)
            if message["type"] == "error":
                assert message["code"] in _EXPECTED, message
                if message["code"] == "unavailable":
                    self.lane.refused_at = time.monotonic()
                    await asyncio.sleep(0.5)
                    # A full disk is told of even before the first view.
                    if latest:
                        await self._answer(latest)
            elif message["type"] == "notice":
                continue
            elif latest is None or message["version"] > latest["version"]:
                self.doing = f"at {table['id']}: " + str({key: message[key] for key in _TELLING})
                if message["view"]:
                    self.shown[table["id"]].append(_to_audit(message))
                # Not for a socket's first view, whose news may be from before the fault.
                if latest and message["turn"] > latest["turn"]:
                    self.lane.note_move(table["id"], message["turn"])
                if message["status"] in ("finished", "closed") or message["moved_to"]:
                    return message
                latest = message
                await self._answer(latest)
        raise TimeoutError

    async def _answer(self, message):
        if self._moving:
            self._moving.cancel()
        everyone_here = sum(not each["away"] for each in message["members"]) >= 2
        if message["status"] == "waiting" and message["host"] == message["you"] and everyone_here:
            await self._send({"type": "start"})
        elif message["legal"]:
            # Apart, so that they go on reading while they rest.
            self._moving = asyncio.create_task(self._move(message, self.socket))

    async def _move(self, message, socket):
        rest = min(self._rested_at - time.monotonic(), (message["ends_in"] or math.inf) - _SPARE)
        with suppress(TimeoutError):
            await asyncio.wait_for(self.lane.hurry.wait(), rest)
        await asyncio.sleep(self.rng.uniform(0, 0.15))
        self._rested_at = time.monotonic() + self.rng.uniform(*_REST)
        move = {"type": "move", "turn": message["turn"], "action": self._choose(message["legal"])}
        with suppress(WebSocketException):
            await socket.send(json.dumps(move))

    def _choose(self, legal):
        return random_action(legal, self.rng)

    async def _send(self, message):
        await self.socket.send(json.dumps(message))

    def cut(self):
        if self.socket:
            self.socket.transport.abort()


def _to_audit(message):
    buying = sum(each["buying"] for each in message["members"] if each["id"] == message["you"])
    fields = ("you", "seat", "turn", "view", "ledger")
    return {field: message[field] for field in fields} | {"buying": buying}
