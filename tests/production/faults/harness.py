import asyncio
import json
import random
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from itertools import cycle, islice

from tests.production.faults.players import Lane
from tests.production.faults.ring import RingLane
from tests.support.services import Postgres, Redis
from tests.support.site import Site, free_port, wait_for

#: Seconds for which a service stays down.
DOWNTIMES = (0, 1, 3, 6)
_GIVE_UP_AFTER = 60


class Process:
    """One of the site's own, which is killed without warning."""

    def __init__(self, site, *arguments, ready):
        self.site, self.arguments, self.ready = site, arguments, ready

    def start(self):
        self.process = self.site.start(*self.arguments)
        wait_for(self.ready)
        return self

    def stop(self):
        self.process.kill()
        self.process.wait()


def _web(site, port):
    return Process(site, "serve", "--port", port, ready=lambda: site.answers(port)).start()


@contextmanager
def embedded(folder):
    with Site(folder, expect_errors=True) as site:
        yield site, [site.port], {"the one process": [_web(site, site.port)]}


@contextmanager
def scaled_out(folder):
    with ExitStack() as stack:
        postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis())
        environment = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
        site = stack.enter_context(Site(folder, expect_errors=True, **environment))
        ports, metrics = [site.port, free_port()], free_port()
        webs = [_web(site, port) for port in ports]
        site.start("beat")
        worker = Process(site, "worker", "--metrics", metrics, ready=lambda: site.answers(metrics))
        services = {"a web process": webs, "the worker": [worker.start()]}
        yield site, ports, services | {"Redis": [redis], "PostgreSQL": [postgres]}


def run(deployment, folder, faults, seed=0):
    """Return the audit's counts, and by kind of fault the seconds until every table moved again."""
    with deployment(folder) as (site, ports, services):
        lanes = [
            Lane("knockout", "holdem", ports, {"seats": 4, "blinds": "fast", "stack": 400}),
            RingLane(ports),
            Lane("knock", "knock", ports, {"seats": 4, "lives": 2}),
            Lane("pishti", "pishti", ports, {"seats": 4, "target": 0}),
            Lane("ranked", "pishti", ports),
        ]
        playing = _play(lanes, services, faults, random.Random(seed))
        # In a thread of its own, as the browser tests leave an event loop running in this one.
        with ThreadPoolExecutor(1) as thread:
            recoveries = thread.submit(asyncio.run, playing).result()
        shown = defaultdict(list)
        for player in (each for lane in lanes for each in lane.players):
            for table_id, messages in player.shown.items():
                shown[table_id].append({"messages": messages, "asked": player.asked[table_id]})
        (folder / "shown").write_text(json.dumps(shown))
        counts = site.shell(
            f"from tests.production.faults.audit import audit; audit({str(folder / 'shown')!r})"
        )
        return json.loads(counts), recoveries


async def _play(lanes, services, faults, rng):
    recoveries = defaultdict(list)
    async with asyncio.TaskGroup() as tasks:
        for lane in lanes:
            await lane.sign_up()
        playing = [tasks.create_task(lane.run()) for lane in lanes]
        await _all_moving(lanes)
        for kind in islice(cycle([*services, "connections"]), faults):
            await asyncio.sleep(rng.uniform(0, 1))
            if kind == "connections":
                for player in rng.sample([each for lane in lanes for each in lane.players], 5):
                    player.cut()
            else:
                service = rng.choice(services[kind])
                await asyncio.to_thread(service.stop)
                await asyncio.sleep(rng.choice(DOWNTIMES))
                await asyncio.to_thread(service.start)
            recoveries[kind].append(await _all_moving(lanes))
        for lane in lanes:
            lane.closing = True
        await asyncio.wait_for(asyncio.gather(*playing), 5 * _GIVE_UP_AFTER)
    return recoveries


async def _all_moving(lanes):
    since = time.monotonic()
    while stuck := [lane.name for lane in lanes if lane.moved_at <= since]:
        assert time.monotonic() - since < _GIVE_UP_AFTER, f"stuck: {stuck}"
        await asyncio.sleep(0.05)
    return max(lane.moved_at for lane in lanes) - since
