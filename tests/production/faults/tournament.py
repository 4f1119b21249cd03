"""Tournaments that start at three tables, with people who go wherever they are moved."""

import asyncio

from tests.production.faults.lanes import BRISK, TURN_SECONDS, Lane
from tests.production.faults.players import Player

PEOPLE, BOTS = ("Ann", "Ben", "Cem", "Dot", "Eve"), 3
OPTIONS = {
    "seats": 3,
    "stack": 400,
    "blinds": "fast",
    "entry_levels": 1,
    **BRISK,
    "turn_seconds": TURN_SECONDS,
}


class Entrant(Player):
    async def play_through(self, tournament):
        """From its lobby, until the last table that they played at is over."""
        lobby = await self.read(tournament)
        while lobby["status"] == "waiting":
            await asyncio.sleep(0.2)
            lobby = await self.read(tournament)
        table = lobby["table"]
        while table:
            moved_to = (await self.play(table))["moved_to"]
            table = moved_to and {"id": moved_to, "socket": f"/ws/tables/{moved_to}/"}

    async def _answer(self, message):
        me = next(each for each in message["members"] if each["id"] == message["you"])
        if "buy" in message["can"] and not me["buying"]:
            await self._send({"type": "decline" if self.lane.closing else "buy"})
        await super()._answer(message)

    def _choose(self, legal):
        return super()._choose(legal[-1:] if self.lane.closing else legal)


class TournamentLane(Lane):
    """Once the faults are over everyone only raises, so that no run waits long for its end."""

    def __init__(self, ports, seed):
        super().__init__("tournament", ports, seed)

    def _people(self, ports):
        return [
            Entrant(self, ports[:: -1 if number % 2 else 1], f"{name} entrant")
            for number, name in enumerate(PEOPLE)
        ]

    async def _play_one(self):
        maker, *others = self.players
        made = await maker.call("/api/tournaments", json={"options": OPTIONS, "bots": BOTS})
        for each in others:
            await each.call("/api/tournaments/join", json={"code": made.json()["code"]})
        tournament = f"/api/tournaments/{made.json()['id']}"
        await asyncio.gather(
            maker.call(f"{tournament}/start", json={}),
            *(each.play_through(tournament) for each in self.players),
        )
