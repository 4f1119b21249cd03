"""The harness's audit does the checking. `make faults` has more faults, and the long outages."""

import io
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.production.faults import deployments, harness, plans
from tests.production.faults.plans import (
    CONNECTIONS,
    DISK,
    MAIL,
    ONE,
    POSTGRES,
    REDIS,
    THINKER,
    WEB,
    WORKER,
    Fault,
)
from tests.production.faults.record import Record, Summary
from tests.production.faults.traps import Moment

SCALED_OUT = [
    Fault(WEB, Moment.MID_COMMIT),
    Fault(WORKER, Moment.AFTER_COMMIT),
    Fault(REDIS, seconds=1),
    Fault(POSTGRES, seconds=6),
    Fault(CONNECTIONS),
    Fault(THINKER, Moment.MID_THOUGHT),
]
EMBEDDED = [
    Fault(ONE, Moment.MID_COMMIT),
    Fault(DISK),
    Fault(MAIL),
    Fault(CONNECTIONS),
    Fault(ONE, Moment.AFTER_COMMIT),
]
KINDS = ("practice", "friends", "ranked", "ring", "tournament", "club", "lesson", "daily", "open")


@pytest.mark.served
@pytest.mark.parametrize(
    ("deploy", "thinkers", "faults"),
    [(deployments.scaled_out, 1, SCALED_OUT), (deployments.embedded, 0, EMBEDDED)],
    ids=["scaled_out", "embedded"],
)
def test_no_move_is_lost_to_any_kind_of_fault(tmp_path, deploy, thinkers, faults):
    record = Record(io.StringIO())
    # In a thread of its own, as the browser tests leave an event loop running in this one.
    with deploy(tmp_path, thinkers) as deployment, ThreadPoolExecutor(1) as thread:
        deployment.patience = 60
        thread.submit(harness.run, deployment, faults, record).result()
    summary = Summary(record.entries)
    assert summary.findings == []
    assert set(+summary.counts) >= {*KINDS, "buy_ins", "changes_of_table"}
    assert summary.counts["group_commits_hit"] == 2
    assert list(summary.recoveries) == list(map(str, faults))


def test_a_run_that_stops_still_reports_what_it_did():
    faults = plans.plan(plans.SCALED_OUT, 30, 3, random.Random(0))
    assert [at for at, fault in enumerate(faults) if fault.seconds == plans.LONG] == [0, 10, 20]
    record = Record(io.StringIO())
    record.recovered(faults[0], 12.0, "ring")
    assert record.file.getvalue().count("\n") == 1
    record.stopped("stuck")
    summary = Summary(record.entries)
    assert "| PostgreSQL for 90 s | 1 | 12.0 | 12.0 | 1 |" in str(summary)
    assert not summary.sound
