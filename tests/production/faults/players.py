"""Scripted players that reconnect as browsers do, and note all that they are shown."""

import asyncio
import json
import random
import time
from collections import defaultdict
from contextlib import suppress
from functools import partial

import requests
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from tests.support.browser import PASSWORD
from tests.support.engine import random_action

#: Shorter than most of the faults, so that a clock left running through one would be caught.
TURN_SECONDS = 5


class Player:
    def __init__(self, ports, name):
        #: The web processes, this player's favourite first.
        self.ports, self.name = ports, name
        self.http, self.rng = requests.Session(), random.Random(name)
        self.socket = None
        #: By table, every message that had a view, and the chips that they asked to buy.
        self.shown, self.asked = defaultdict(list), defaultdict(list)

    async def call(self, path, **request):
        return await self._insist(partial(self._post, path=path, request=request))

    async def read(self, path):
        return (await self._insist(lambda site: self.http.get(site + path, timeout=10))).json()

    async def _insist(self, ask):
        """Ask whichever web process answers, for as long as it takes."""
        while True:
            for port in self.ports:
                with suppress(requests.RequestException, KeyError):
                    response = await asyncio.to_thread(ask, f"http://127.0.0.1:{port}")
                    if response.status_code < 500:
                        return response
            await asyncio.sleep(0.3)

    def _post(self, site, path, request):
        self.http.get(f"{site}/api/me", timeout=10)
        headers = {"X-CSRFToken": self.http.cookies["csrftoken"]}
        return self.http.post(site + path, headers=headers, timeout=10, **request)

    async def play(self, table, on_move):
        """Until the table is over, or they are moved from it. Return its last message."""
        while True:
            for port in self.ports:
                with suppress(OSError, TimeoutError, WebSocketException):
                    cookie = {"Cookie": f"sessionid={self.http.cookies['sessionid']}"}
                    address = f"ws://127.0.0.1:{port}{table['socket']}"
                    async with connect(
                        address, additional_headers=cookie, proxy=None, open_timeout=4
                    ) as self.socket:
                        return await self._follow(table, on_move)
            await asyncio.sleep(0.3)

    async def _follow(self, table, on_move):
        latest = None
        async for text in self.socket:
            message = json.loads(text)
            if message["type"] == "error":
                assert message["code"] in ("stale", "illegal", "unavailable"), message
                if message["code"] == "unavailable":
                    await asyncio.sleep(0.3)
                    await self._answer(latest)
            elif message["type"] == "notice":
                continue
            elif latest is None or message["version"] > latest["version"]:
                if message["view"]:
                    self.shown[table["id"]].append(_to_audit(message))
                on_move(table["id"], message["turn"])
                if message["status"] in ("finished", "closed") or message["moved_to"]:
                    return message
                latest = message
                await self._answer(latest)
        raise TimeoutError

    async def _answer(self, message):
        everyone_here = sum(not each["away"] for each in message["members"]) >= 2
        if message["status"] == "waiting" and message["host"] == message["you"] and everyone_here:
            await self._send({"type": "start"})
        elif message["legal"]:
            await asyncio.sleep(self.rng.uniform(0, 0.15))
            action = self._choose(message["legal"])
            await self._send({"type": "move", "turn": message["turn"], "action": action})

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


class Lane:
    """People on different web processes, who play one game after another: ranked, if no options."""

    def __init__(self, name, game, ports, options=None):
        self.name, self.game, self.options = name, game, options
        self.players = [Player(ports, f"Ann {name}"), Player(ports[::-1], f"Ben {name}")]
        self.closing, self.moved_at, self._turns = False, 0, defaultdict(int)

    async def sign_up(self):
        for player in self.players:
            fields = {"username": player.name, "password1": PASSWORD, "password2": PASSWORD}
            await player.call("/accounts/signup/", data=fields)

    async def run(self):
        while not self.closing:
            table = await (self._invite() if self.options else self._match())
            await asyncio.gather(*(player.play(table, self._note) for player in self.players))

    def _note(self, table_id, turn):
        if turn > self._turns[table_id]:
            self._turns[table_id], self.moved_at = turn, time.monotonic()

    async def _invite(self):
        host, friend, *latecomers = self.players
        options = self.options | {"pace": "instant", "turn_seconds": TURN_SECONDS}
        made = await host.call(
            "/api/tables", json={"game": self.game, "mode": "friends", "options": options}
        )
        code = made.json()["code"]
        for each in latecomers:
            await each.call("/api/join", json={"code": code, "watch": True})
        return (await friend.call("/api/join", json={"code": code})).json()

    async def _match(self):
        while True:
            for player in self.players:
                await player.call("/api/queue", json={"game": self.game})
            if table := (await player.read("/api/queue")).get("table"):
                return table
            await asyncio.sleep(0.3)
