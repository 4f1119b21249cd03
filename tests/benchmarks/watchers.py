"""The watchers of one table reconnect together, again and again, while other tables play."""

import json
import subprocess
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from tests.benchmarks import servers

WATCHERS, SECONDS = 200, 20


def watchers(postgres):
    print(f"\n{WATCHERS} watchers reconnecting, beside 50 tables of 6 at 100 moves a second")
    stock = f"deal_tables(51, 6, path)\ngather_watchers({WATCHERS}, path)"
    for name, database in (("embedded", None), ("PostgreSQL and Redis", postgres)):
        print(f"  Parlour, {name}")
        with servers.stocked(database, stock) as (site, (watched, *others)):
            measure(site, watched, others)


def measure(site, watched, others):
    def play(tables, rate):
        """A round with no watchers, and then one with them."""
        contender = servers.Contender("parlour", site.server, site.port, tables, 6)
        return contender.drive(seconds=SECONDS, rounds=2, rate=rate)

    plan = site.directory / "plan"
    plan.write_text(json.dumps(watched | {"port": site.port, "seconds": SECONDS}))
    with ThreadPoolExecutor() as threads:
        there, elsewhere = threads.submit(list, play([watched], 2)), play(others, 100)
        calm = next(elsewhere)
        crowd = threads.submit(
            subprocess.check_output, ["node", servers.HERE / "watchers.js", plan]
        )
        (busy,) = elsewhere
    report("Other tables, before", calm)
    report("Other tables, meanwhile", busy)
    report("Their table, meanwhile", there.result()[1])
    seen = json.loads(crowd.result())
    waves = seen["waves"]
    print(f"    All had a view in {median(waves):.0f} ms, the median of {len(waves)} times.")
    print(f"    The largest message was {seen['largest'] / 1000:.1f} KB.")
    print(f"    Memory went from {calm['memory']:.0f} MB to {busy['memory']:.0f}.", flush=True)


def report(label, run):
    print(f"    {label:30}{run['rate']:.0f}/s, p50 {run['p50']:.1f} ms, p99 {run['p99']:.1f} ms")
