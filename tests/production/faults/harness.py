"""Games at every kind of table, played through a series of faults and audited as they end."""

import asyncio
import json
import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from tests.production.faults import lanes
from tests.production.faults.plans import CONNECTIONS, DISK, MAIL
from tests.production.faults.ring import RingLane
from tests.production.faults.tournament import TournamentLane

_GIVE_UP_AFTER = 60
_AUDIT_EVERY = 50


def run(deployment, faults, record, seed=0):
    asyncio.run(Run(deployment, record, seed).through(faults))


def _every_kind(ports, seed):
    short = {
        "holdem": {"seats": 2, "blinds": "fast", "stack": 400},
        "knock": {"seats": 2, "lives": 2},
        "pishti": {"seats": 2, "target": 0},
    }
    return [
        lanes.FriendsLane("friends", ports, seed, "holdem", **short["holdem"] | {"seats": 4}),
        lanes.ClubLane("club", ports, seed, "knock", **short["knock"] | {"seats": 4}),
        lanes.OpenLane("open", ports, seed, "pishti", **short["pishti"] | {"seats": 4}),
        lanes.RankedLane("ranked", ports, seed),
        RingLane(ports, seed),
        TournamentLane(ports, seed),
        lanes.SolitaryLane("practice", ports, seed, **short),
        lanes.SolitaryLane("lesson", ports[::-1], seed, knock={}, pishti={}, holdem={}),
        lanes.DailyLane("daily", ports[::-1], seed, knock={}, holdem={}, pishti={}),
    ]


class Run:
    def __init__(self, deployment, record, seed):
        self.deployment, self.record, self.rng = deployment, record, random.Random(seed)
        self.lanes = _every_kind(deployment.ports, seed)
        self.players = [each for lane in self.lanes for each in lane.players]
        #: The games and tournaments that have been handed to the audit.
        self.audited = 0
        deployment.site.deal(seed=seed)

    async def through(self, faults):
        # Or a request that waits for a service could keep the harness from starting it.
        threads = ThreadPoolExecutor(len(self.players) + 1)
        asyncio.get_running_loop().set_default_executor(threads)
        async with asyncio.TaskGroup() as tasks:
            for lane in self.lanes:
                await lane.gather()
            playing = [tasks.create_task(lane.run()) for lane in self.lanes]
            await self._all_moving()
            for number, fault in enumerate(faults, 1):
                await asyncio.sleep(self.rng.uniform(0, 0.5))
                suffered = await self._suffer(fault)
                self.record.recovered(suffered, *await self._all_moving())
                if number % _AUDIT_EVERY == 0:
                    await self._audit()
            for lane in self.lanes:
                lane.closing = True
            with self._rushing():
                await asyncio.wait_for(asyncio.gather(*playing), 5 * _GIVE_UP_AFTER)
        await self._audit(last=True)

    async def _suffer(self, fault):
        if fault.victim == CONNECTIONS:
            for player in self.rng.sample(self.players, 5):
                player.cut()
            return fault
        # A trap needs several tables to move together.
        with self._rushing(fault.moment):
            fault, service = await asyncio.to_thread(self.deployment.suffer, fault, self.rng)
        if service is None:
            return fault
        since = time.monotonic()
        if fault.victim == MAIL:
            await self._all_moving()
        elif fault.victim == DISK:
            with self._rushing():
                await _until(lambda: any(lane.refused_at > since for lane in self.lanes))
        await asyncio.sleep(since + fault.seconds - time.monotonic())
        await asyncio.to_thread(service.start)
        return fault

    @contextmanager
    def _rushing(self, wanted=True):
        for lane in self.lanes if wanted else ():
            lane.rushed = True
            lane.hurry.set()
        yield
        for lane in self.lanes:
            lane.rushed = False
            lane.hurry.clear()

    async def _all_moving(self):
        """Return the seconds until every lane has moved, and the last to. Nobody rests."""
        since = time.monotonic()
        for lane in self.lanes:
            lane.moved_at = None
            lane.hurry.set()
        await _until(lambda: not self._stuck(), lambda: f"stuck: {self._stuck()}")
        return max((lane.moved_at - since, lane.name) for lane in self.lanes)

    def _stuck(self):
        stuck = [lane for lane in self.lanes if lane.moved_at is None]
        return {each.name: each.doing for lane in stuck for each in lane.players}

    async def _audit(self, last=False):
        """Of the games that have ended since the last, which are then forgotten here."""
        deployment, shown = self.deployment, {}
        for lane in self.lanes:
            shown |= lane.witnessed
            lane.witnessed.clear()
        witnessed = {"shown": shown, "caught": deployment.caught}
        witnessed |= {"last": last, "audited": self.audited}
        path = deployment.site.directory / "witnessed"
        path.write_text(json.dumps(witnessed))
        for steps in deployment.caught.values():
            steps.clear()
        code = f"from tests.production.faults.audit import audit; audit({str(path)!r})"
        found = json.loads(await asyncio.to_thread(deployment.site.shell, code))
        self.audited += found["counts"].get("games", 0)
        # Read after the outbox, so that a letter on its way is in one or the other.
        lost = set(deployment.services[MAIL][0].unanswered()) - set(found["outbox"])
        findings = found["findings"] + [f"the letter to {each} is lost" for each in lost]
        self.record.audited(found["counts"], findings)


async def _until(condition, complaint=lambda: "waited in vain"):
    deadline = time.monotonic() + _GIVE_UP_AFTER
    while not condition():
        assert time.monotonic() < deadline, complaint()
        await asyncio.sleep(0.05)
