"""The two ways to run a site, and what can be broken in each."""

from contextlib import ExitStack, contextmanager, nullcontext

import requests

from tests.production.faults.disk import disk_at
from tests.production.faults.plans import DISK, MAIL, ONE, POSTGRES, REDIS, THINKER, WEB, WORKER
from tests.production.faults.traps import Moment, Trap
from tests.support.browser import PASSWORD
from tests.support.mail import MailServer
from tests.support.services import Postgres, Redis
from tests.support.site import Site, free_port, wait_for


class Process:
    """One of the site's own, which is killed without warning."""

    def __init__(self, site, *arguments, port, thinks):
        self.site, self.arguments, self.port, self.thinks = site, arguments, port, thinks

    def start(self):
        self.process = self.site.start(*self.arguments, self.port)
        self.trap = Trap(self.site.directory, self.process.pid)
        # The first start migrates, perhaps beside other runs.
        wait_for(lambda: self.site.answers(self.port), 300)
        return self

    def wait_for_a_thinker(self):
        """So that a kill has one to leave behind."""
        wait_for(lambda: not self.thinks or self.trap.has_thinkers())

    def stop(self):
        self.process.kill()
        self.process.wait()
        self.site.forget(self.process)
        # A thinker must not outlive it.
        wait_for(lambda: not self.trap.has_thinkers())
        self.trap.clear_away()


class Mail:
    """It falls silent, and somebody signs up, so that the site has a letter to wait with."""

    def __init__(self, site, server):
        self.site, self.server, self.addresses = site, server, []

    def stop(self):
        self.server.hang_up.clear()
        self.server.silent, calls = True, self.server.calls
        name = f"reader{len(self.addresses)}"
        self.addresses.append(f"{name}@example.com")
        with requests.Session() as http:
            http.get(f"{self.site.url}/api/me", timeout=10)
            fields = {"username": name, "email": self.addresses[-1]}
            fields |= {"password1": PASSWORD, "password2": PASSWORD}
            fields["csrfmiddlewaretoken"] = http.cookies["csrftoken"]
            http.post(f"{self.site.url}/accounts/signup/", fields, timeout=10).raise_for_status()
        wait_for(lambda: self.server.calls > calls)

    def start(self):
        self.server.silent = False
        self.server.hang_up.set()

    def unanswered(self):
        letters = "".join(self.server.letters)
        return [each for each in self.addresses if each not in letters]


class Deployment:
    #: Seconds for which a fault waits for its moment. Then it strikes anyway, as one that had none.
    patience = 10

    def __init__(self, site, ports, services, plays_bots):
        self.site, self.ports, self.services, self.plays_bots = site, ports, services, plays_bots
        #: By moment, the steps of each group commit that a fault hit since the last audit.
        self.caught = {Moment.MID_COMMIT: [], Moment.AFTER_COMMIT: []}

    def suffer(self, fault, rng):
        """Return the fault as it came about, and any service that must be started again."""
        if fault.victim == THINKER:
            # It is killed as the trap lets go.
            with self.plays_bots.trap.holding(fault.moment, 60) as sprung:
                assert sprung is not None, "no bot had a turn"
                return fault, None
        service = rng.choice(self.services[fault.victim])
        self.plays_bots.wait_for_a_thinker()
        held = service if isinstance(service, Process) else self.plays_bots
        trap = held.trap.holding(fault.moment, self.patience) if fault.moment else nullcontext()
        with trap as steps:
            service.stop()
        if not steps:
            return fault._replace(moment=None), service
        self.caught[fault.moment].append(steps)
        return fault, service


@contextmanager
def _site(folder, thinkers, **environment):
    environment |= {"TEST_PATCHES": "tests.production.faults.tripwires"}
    with MailServer() as server:
        environment |= {"EMAIL_URL": f"smtp://127.0.0.1:{server.port}"}
        with Site(
            folder, expect_errors=True, PARLOUR_THINKERS=str(thinkers), **environment
        ) as site:
            yield site, Mail(site, server)


@contextmanager
def embedded(folder, thinkers):
    with disk_at(folder) as disk_of, _site(folder, thinkers) as (site, mail):
        one = Process(site, "serve", "--port", port=site.port, thinks=thinkers).start()
        services = {ONE: [one], MAIL: [mail], DISK: [disk_of(one)]}
        yield Deployment(site, [site.port], services, plays_bots=one)


@contextmanager
def scaled_out(folder, thinkers):
    with ExitStack() as stack:
        postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis())
        environment = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
        site, mail = stack.enter_context(_site(folder, thinkers, **environment))
        ports = [site.port, free_port()]
        webs = [Process(site, "serve", "--port", port=each, thinks=False).start() for each in ports]
        site.start("beat")
        worker = Process(site, "worker", "--metrics", port=free_port(), thinks=thinkers).start()
        services = {WEB: webs, WORKER: [worker], REDIS: [redis], POSTGRES: [postgres], MAIL: [mail]}
        yield Deployment(site, ports, services, plays_bots=worker)
