"""The kinds of fault, and the order in which a run has them."""

from itertools import cycle, islice
from typing import NamedTuple

from tests.production.faults.traps import Moment

ONE, WEB, WORKER = "the one process", "a web process", "the worker"
REDIS, POSTGRES, THINKER, CONNECTIONS = "Redis", "PostgreSQL", "a thinker", "connections"
MAIL, DISK = "a silent mail server", "a full disk"

#: Seconds for which a service stays down.
BRIEF, LONG = (0, 0, 0, 0, 1, 1, 3, 6), 90


class Fault(NamedTuple):
    victim: str
    #: Any, if None.
    moment: Moment | None = None
    seconds: float = 0

    def __str__(self):
        long = self.seconds == LONG and f"for {LONG} s"
        return " ".join(filter(None, [self.victim, self.moment, long]))


class Kinds(NamedTuple):
    brief: list[Fault]
    #: The victims of long outages.
    long: list[str]


EMBEDDED = Kinds(
    [
        Fault(ONE),
        Fault(DISK),
        Fault(ONE, Moment.MID_COMMIT),
        Fault(MAIL),
        Fault(ONE, Moment.AFTER_COMMIT),
        Fault(THINKER, Moment.MID_THOUGHT),
        Fault(CONNECTIONS),
    ],
    [ONE, DISK, MAIL],
)
SCALED_OUT = Kinds(
    [
        Fault(WEB),
        Fault(WORKER),
        Fault(REDIS),
        Fault(POSTGRES),
        Fault(MAIL),
        Fault(WEB, Moment.MID_COMMIT),
        Fault(WORKER, Moment.MID_COMMIT),
        Fault(POSTGRES, Moment.MID_COMMIT),
        Fault(WEB, Moment.AFTER_COMMIT),
        Fault(WORKER, Moment.AFTER_COMMIT),
        Fault(THINKER, Moment.MID_THOUGHT),
        Fault(CONNECTIONS),
    ],
    [POSTGRES, REDIS, WORKER, WEB, MAIL],
)


def plan(kinds, count, long, rng):
    """So many faults, of which `long` are long outages at even intervals."""
    long = min(long, count)
    brief = islice(cycle(kinds.brief), count - long)
    faults = [
        each if each.victim in (THINKER, CONNECTIONS) else each._replace(seconds=rng.choice(BRIEF))
        for each in brief
    ]
    for number, victim in zip(range(long), cycle(kinds.long)):
        faults.insert(number * count // long, Fault(victim, seconds=LONG))
    return faults
