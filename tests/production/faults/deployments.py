"""The two ways to run a site, and the faults that each can suffer."""

import time
from contextlib import ExitStack, contextmanager, nullcontext
from typing import NamedTuple

from tests.production.faults.traps import Moment, Trap
from tests.support.services import Postgres, Redis
from tests.support.site import Site, free_port, wait_for

ONE, WEB, WORKER = "the one process", "a web process", "the worker"
REDIS, POSTGRES, THINKER, CONNECTIONS = "Redis", "PostgreSQL", "a thinker", "connections"


class Fault(NamedTuple):
    victim: str
    #: Any, if None.
    moment: Moment | None = None

    def __str__(self):
        return " ".join(filter(None, self))


EMBEDDED_FAULTS = [
    Fault(ONE),
    Fault(ONE, Moment.MID_COMMIT),
    Fault(ONE, Moment.AFTER_COMMIT),
    Fault(THINKER, Moment.MID_THOUGHT),
    Fault(CONNECTIONS),
]
SCALED_OUT_FAULTS = [
    Fault(WEB),
    Fault(WORKER),
    Fault(REDIS),
    Fault(POSTGRES),
    Fault(WEB, Moment.MID_COMMIT),
    Fault(WORKER, Moment.MID_COMMIT),
    Fault(POSTGRES, Moment.MID_COMMIT),
    Fault(WEB, Moment.AFTER_COMMIT),
    Fault(WORKER, Moment.AFTER_COMMIT),
    Fault(THINKER, Moment.MID_THOUGHT),
    Fault(CONNECTIONS),
]


class Process:
    """One of the site's own, which is killed without warning."""

    def __init__(self, site, *arguments, port, thinks):
        self.site, self.arguments, self.port, self.thinks = site, arguments, port, thinks

    def start(self):
        self.process = self.site.start(*self.arguments, self.port)
        self.trap = Trap(self.site.directory, self.process.pid)
        wait_for(lambda: self.site.answers(self.port))
        return self

    def wait_for_a_thinker(self):
        """So that a kill has one to leave behind."""
        wait_for(lambda: not self.thinks or self.trap.has_thinkers())

    def stop(self):
        self.process.kill()
        self.process.wait()
        # A thinker must not outlive it.
        wait_for(lambda: not self.trap.has_thinkers())


class Deployment:
    def __init__(self, site, ports, services, plays_bots):
        self.site, self.ports, self.services, self.plays_bots = site, ports, services, plays_bots
        #: By moment, the steps of each group commit that a fault hit.
        self.caught = {Moment.MID_COMMIT: [], Moment.AFTER_COMMIT: []}

    def suffer(self, fault, rng, downtime):
        if fault.victim == THINKER:
            # It is killed as the trap lets go, and the site must replace it.
            with self.plays_bots.trap.holding(fault.moment):
                return
        service = rng.choice(self.services[fault.victim])
        self.plays_bots.wait_for_a_thinker()
        held = service if isinstance(service, Process) else self.plays_bots
        with held.trap.holding(fault.moment) if fault.moment else nullcontext() as steps:
            service.stop()
        if steps:
            self.caught[fault.moment].append(steps)
        time.sleep(downtime)
        service.start()


def _site(folder, thinkers, **environment):
    patches = {"TEST_PATCHES": "tests.production.faults.tripwires"}
    return Site(
        folder, expect_errors=True, PARLOUR_THINKERS=str(thinkers), **patches, **environment
    )


@contextmanager
def embedded(folder, thinkers):
    with _site(folder, thinkers) as site:
        one = Process(site, "serve", "--port", port=site.port, thinks=thinkers).start()
        yield Deployment(site, [site.port], {ONE: [one]}, plays_bots=one)


@contextmanager
def scaled_out(folder, thinkers):
    with ExitStack() as stack:
        postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis())
        environment = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
        site = stack.enter_context(_site(folder, thinkers, **environment))
        ports = [site.port, free_port()]
        webs = [Process(site, "serve", "--port", port=each, thinks=False).start() for each in ports]
        site.start("beat")
        worker = Process(site, "worker", "--metrics", port=free_port(), thinks=thinkers).start()
        services = {WEB: webs, WORKER: [worker], REDIS: [redis], POSTGRES: [postgres]}
        yield Deployment(site, ports, services, plays_bots=worker)
