"""A lane is a few people who play one game after another, at one kind of table."""

import asyncio
import time
from collections import defaultdict
from itertools import cycle

from tests.production.faults.players import Player
from tests.support.browser import PASSWORD

#: Shorter than the longer faults, so that a clock left running through one would be caught.
TURN_SECONDS = 5
#: Bots that cost little, and do not pause.
BRISK = {"bots": "easy", "pace": "instant"}


class Lane:
    def __init__(self, name, ports, seed):
        self.name, self.seed = name, seed
        self.players = self._people(ports)
        #: While it is set nobody rests. The next move clears it, unless the lane is `rushed`.
        self.hurry = asyncio.Event()
        self.rushed = self.closing = False
        #: Its first move since the harness cleared this, and the last that could not be saved.
        self.moved_at, self.refused_at = None, 0
        #: By table, what each player was shown in the games that are over and not yet audited.
        self.witnessed = defaultdict(list)
        self._turns = defaultdict(int)

    def _people(self, ports):
        """On different web processes."""
        return [
            Player(self, ports, f"Ann {self.name}"),
            Player(self, ports[::-1], f"Ben {self.name}"),
        ]

    async def gather(self):
        for player in self.players:
            fields = {"username": player.name, "password1": PASSWORD, "password2": PASSWORD}
            await player.call("/accounts/signup/", data=fields)

    async def run(self):
        while not self.closing:
            await self._play_one()
            for player in self.players:
                for table_id, messages in player.shown.items():
                    seen = {"messages": messages, "asked": player.asked[table_id]}
                    self.witnessed[table_id].append(seen)
                player.shown.clear()
                player.asked.clear()
            self._turns.clear()

    async def _play_one(self):
        table = await self._open()
        await asyncio.gather(*(player.play(table) for player in self.players))

    def note_move(self, table_id, turn):
        if turn > self._turns[table_id]:
            self._turns[table_id], self.moved_at = turn, self.moved_at or time.monotonic()
            if not self.rushed:
                self.hurry.clear()


class FriendsLane(Lane):
    def __init__(self, name, ports, seed, game, **options):
        super().__init__(name, ports, seed)
        options |= BRISK | {"turn_seconds": TURN_SECONDS}
        self.request = {"game": game, "mode": "friends", "options": options}

    async def _open(self):
        host, friend, *latecomers = self.players
        code = (await host.call("/api/tables", json=self.request)).json()["code"]
        for each in latecomers:
            await each.call("/api/join", json={"code": code, "watch": True})
        return (await friend.call("/api/join", json={"code": code})).json()


class ClubLane(FriendsLane):
    async def gather(self):
        await super().gather()
        owner, member = self.players
        club = (await owner.call("/api/clubs", json={"name": "Night Owls"})).json()
        await member.call("/api/clubs/join", json={"code": club["code"]})
        self.request["club"] = club["id"]


class OpenLane(FriendsLane):
    """A stranger comes in with no code, which they can only while the host is there."""

    async def _play_one(self):
        host, stranger = self.players
        table = (await host.call("/api/tables", json=self.request | {"listed": True})).json()

        async def walk_in():
            while True:
                if (await stranger.call(f"/api/tables/{table['id']}/join", json={})).ok:
                    return await stranger.play(table)
                await asyncio.sleep(0.3)

        await asyncio.gather(host.play(table), walk_in())


class RankedLane(Lane):
    async def _open(self):
        while True:
            for player in self.players:
                await player.call("/api/queue", json={"game": "pishti"})
            if table := (await player.read("/api/queue")).get("table"):
                return table
            await asyncio.sleep(0.5)


class Solitary(Player):
    async def _answer(self, message):
        # A game against the computer is paused when its player's line drops.
        if message["status"] == "paused":
            await self._send({"type": "resume"})
        elif "pace" in message["can"] and message["options"]["pace"] != "instant":
            await self._send({"type": "pace", "pace": "instant"})
        else:
            await super()._answer(message)


class SolitaryLane(Lane):
    """Each game in turn, at tables of the mode that the lane is named for."""

    def __init__(self, name, ports, seed, **options_by_game):
        super().__init__(name, ports, seed)
        self.games = cycle(options_by_game.items())

    def _people(self, ports):
        return [Solitary(self, ports, f"Ann {self.name}")]

    async def _open(self):
        game, options = next(self.games)
        request = {"game": game, "mode": self.name, "options": options | BRISK}
        return (await self.players[0].call("/api/tables", json=request)).json()


class DailyLane(SolitaryLane):
    """Nobody has two tries at a deal, so each game is a new guest's."""

    async def _open(self):
        (player,), (game, _) = self.players, next(self.games)
        player.http.cookies.clear()
        response = await player.call(f"/api/daily/{game}", json={})
        assert response.ok, response.text
        return response.json()
