"""The harness's audit does the checking. `make faults` has more faults, and times the recovery."""

import pytest

from tests.production.faults import deployments, harness
from tests.production.faults.deployments import (
    CONNECTIONS,
    ONE,
    POSTGRES,
    REDIS,
    THINKER,
    WEB,
    WORKER,
    Fault,
)
from tests.production.faults.traps import Moment

pytestmark = pytest.mark.served

SCALED_OUT = [
    Fault(WEB, Moment.MID_COMMIT),
    Fault(WORKER, Moment.AFTER_COMMIT),
    Fault(REDIS),
    Fault(POSTGRES),
    Fault(CONNECTIONS),
    Fault(THINKER, Moment.MID_THOUGHT),
]
EMBEDDED = [Fault(ONE, Moment.MID_COMMIT), Fault(CONNECTIONS), Fault(ONE, Moment.AFTER_COMMIT)]


@pytest.mark.parametrize(
    ("deploy", "thinkers", "faults"),
    [(deployments.scaled_out, 1, SCALED_OUT), (deployments.embedded, 0, EMBEDDED)],
    ids=["scaled_out", "embedded"],
)
def test_no_move_is_lost_to_any_kind_of_fault(tmp_path, deploy, thinkers, faults):
    with deploy(tmp_path, thinkers) as deployment:
        counts, recoveries = harness.run(deployment, faults)
    assert counts["games"] >= 5
    assert counts["buy_ins"] > 0
    assert counts["tournaments"] > 0
    assert counts["changes_of_table"] > 0
    assert counts["group_commits_hit"] == 2
    assert list(recoveries) == faults
