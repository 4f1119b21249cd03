"""Games of every kind, played through a series of faults and then audited."""

import asyncio
import json
import random
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor

from tests.production.faults.deployments import CONNECTIONS
from tests.production.faults.players import Lane
from tests.production.faults.ring import RingLane
from tests.production.faults.tournament import TournamentLane

#: Seconds for which a service stays down.
DOWNTIMES = (0, 1, 3, 6)
_GIVE_UP_AFTER = 60


def run(deployment, faults, seed=0):
    """Return the audit's counts, and by fault the seconds until every lane moved again."""
    ports = deployment.ports
    lanes = [
        Lane("knockout", "holdem", ports, {"seats": 4, "blinds": "fast", "stack": 400}),
        RingLane(ports),
        TournamentLane(ports),
        Lane("knock", "knock", ports, {"seats": 4, "lives": 2}),
        Lane("pishti", "pishti", ports, {"seats": 4, "target": 0}),
        Lane("ranked", "pishti", ports),
    ]
    playing = _play(lanes, deployment, faults, random.Random(seed))
    # In a thread of its own, as the browser tests leave an event loop running in this one.
    with ThreadPoolExecutor(1) as thread:
        recoveries = thread.submit(asyncio.run, playing).result()
    return _audit(deployment, lanes), recoveries


def _audit(deployment, lanes):
    shown = defaultdict(list)
    for player in (each for lane in lanes for each in lane.players):
        for table_id, messages in player.shown.items():
            shown[table_id].append({"messages": messages, "asked": player.asked[table_id]})
    path = deployment.site.directory / "witnessed"
    path.write_text(json.dumps({"shown": shown, "caught": deployment.caught}))
    code = f"from tests.production.faults.audit import audit; audit({str(path)!r})"
    return json.loads(deployment.site.shell(code))


async def _play(lanes, deployment, faults, rng):
    recoveries = defaultdict(list)
    async with asyncio.TaskGroup() as tasks:
        for lane in lanes:
            await lane.sign_up()
        playing = [tasks.create_task(lane.run()) for lane in lanes]
        await _all_moving(lanes)
        for fault in faults:
            await asyncio.sleep(rng.uniform(0, 1))
            if fault.victim == CONNECTIONS:
                for player in rng.sample([each for lane in lanes for each in lane.players], 5):
                    player.cut()
            else:
                await asyncio.to_thread(deployment.suffer, fault, rng, rng.choice(DOWNTIMES))
            recoveries[fault].append(await _all_moving(lanes))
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
