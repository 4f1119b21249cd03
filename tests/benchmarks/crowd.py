"""Many people each alone with Hard bots: the parts of `make bench` that load the workers."""

import json
import subprocess
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import cycle
from signal import SIGCONT, SIGSTOP
from statistics import median

import requests
from prometheus_client.parser import text_string_to_metric_families

from tests.benchmarks import servers

_WARM, _SECONDS = 8, 20
_LATENESS = "parlour_task_lateness_seconds"


class Crowd:
    def __init__(self, site, stock, driver):
        self.site, self.stock, self._driver = site, stock, driver

    def order(self, *order):
        """One of those in solo.js."""
        print(json.dumps(order), file=self._driver.stdin, flush=True)
        return json.loads(self._driver.stdout.readline())

    def play(self, tables):
        self.order("seat", tables)
        time.sleep(_WARM)
        return self.watch(_SECONDS)

    def watch(self, seconds):
        """What the bots do in this time, by the site's own metrics."""
        began, before = time.monotonic(), self._totals()
        time.sleep(seconds)
        made = self._totals() - before
        return Bots(made, time.monotonic() - began)

    def _totals(self):
        totals = Counter()
        for port in self.site.metrics_ports:
            text = requests.get(f"http://127.0.0.1:{port}/", timeout=60).text
            for family in text_string_to_metric_families(text):
                for name, labels, value, *_ in family.samples:
                    if labels.get("queue", "bots") == "bots":
                        totals[name, labels.get("le")] += value
        return totals


class Bots:
    def __init__(self, made, seconds):
        moves = max(1, made[f"{_LATENESS}_count", None])
        self.rate = moves / seconds
        self.on_time = made[f"{_LATENESS}_bucket", "0.5"] / moves
        self.late_by = made[f"{_LATENESS}_sum", None] / moves
        self.hurried = made["parlour_hurried_bots_total", None] / moves

    def __str__(self):
        return (
            f"{self.rate:4.0f} bot moves/s, {self.on_time:6.1%} under 0.5 s late "
            f"(mean {self.late_by:.2f} s), {self.hurried:4.0%} hurried"
        )


@contextmanager
def gathered(postgres, tables, *, game="holdem", beside="", **options):
    code = f"""
from tests.benchmarks.solo_stock import *
stock = {{"tables": games_under_way({game!r}, {tables})}}
{beside}
Path(path).write_text(json.dumps(stock))
"""
    with servers.stocked(postgres, code, **options) as (site, stock):
        plan = site.directory / "plan"
        plan.write_text(json.dumps(stock | {"port": site.port}))
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen(["node", servers.HERE / "solo.js", plan], **pipes) as driver:
            try:
                yield Crowd(site, stock, driver)
            finally:
                driver.kill()


def bots(_):
    print("\nEmbedded, each person alone with Hard bots")
    for game in ("holdem", "knock", "pishti"):
        with gathered(None, 500, game=game) as crowd:
            for tables in (100, 150, 200, 300, 500):
                print(f"  {game:8}{tables:5} tables {crowd.play(tables)}", flush=True)


def overload(_):
    print("\nEmbedded, hold'em against Hard bots, to three times what it should carry and back")
    with gathered(None, 1500) as crowd:
        rates = []
        for tables in (500, 900, 1500):
            rates.append((seen := crowd.play(tables)).rate)
            print(f"  {tables:5} tables {seen}, ×{seen.rate / max(rates):.2f}", flush=True)
        print(f"  New games declined: {crowd.order('declined')}")
        crowd.order("seat", 300)
        left = time.monotonic()
        while crowd.watch(1).on_time < 0.95 and time.monotonic() < left + 60:
            pass
        print(f"  1,200 leave: a second ends on time after {time.monotonic() - left:.1f} s")
        crowd.play(1500)
        crowd.order("expectTheEnd")
        asked = time.monotonic()
        crowd.site.server.terminate()
        crowd.site.server.wait(120)
        print(f"  They return, and SIGTERM takes {time.monotonic() - asked:.1f} s")


def side_work(_):
    print("\nEmbedded, 50 tables of 2 at 50 moves a second and 100 of Hard bots, for 10 s beside")
    beside = """
deal_tables(50, 2, path)
stock["friends"] = json.loads(Path(path).read_text())
stock |= {"finished": games_finished("holdem", 100), "accounts": accounts(200)}
"""
    works = {
        "nothing": ("seat", 100),
        "hints and reviews for 10": ("study", 10, 10),
        "30 sign-ups at once": ("signUp", 30),
        "200 entering the queue": ("queue", 200),
    }
    with gathered(None, 100, beside=beside) as crowd, ThreadPoolExecutor(2) as threads:
        site = crowd.site
        friends = servers.Contender("parlour", site.server, site.port, crowd.stock["friends"], 2)
        crowd.order("seat", 100)
        rounds = friends.drive(seconds=10, rounds=100, rate=50)
        next(rounds)
        for name, order in works.items():
            work, seen = threads.submit(crowd.order, *order), threads.submit(crowd.watch, 10)
            moves = next(rounds)
            print(f"  {name:26}a move's p50 {moves['p50']:.0f} ms, p99 {moves['p99']:.0f} ms")
            print(f"  {'':26}{seen.result()}")
            while not work.done():
                next(rounds)
            for what, took in (work.result() or {}).items():
                seconds = f"median {median(took):.2f} s, worst {max(took):.2f} s"
                print(f"  {'':26}{len(took)} {what}: {seconds}")
        rounds.close()


def workers(postgres):
    print("\nPostgreSQL and Redis, 200 tables of Knock against Hard bots, one thinker a worker")
    for count in (1, 2, 3):
        with gathered(postgres, 200, game="knock", workers=count, PARLOUR_THINKERS="1") as crowd:
            print(f"  {count} at full speed {crowd.play(200)}")
            with _slowed(crowd.site.processes[:count]):
                print(f"  {count} slowed        {crowd.play(200)}", flush=True)


@contextmanager
def _slowed(processes):
    """Each runs for a fifth of the time, as if on a small machine of its own.

    At full speed the cores give out before the workers do, and another can add nothing.
    """
    done = threading.Event()

    def take_turns():
        for turn in cycle(range(5)):
            over = done.wait(0.02)
            for at, process in enumerate(processes):
                process.send_signal(SIGCONT if over or at == turn else SIGSTOP)
            if over:
                return

    with ThreadPoolExecutor() as threads:
        threads.submit(take_turns)
        try:
            yield
        finally:
            done.set()


PARTS = (bots, overload, side_work, workers)
