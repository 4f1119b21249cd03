import pytest

from tests.production.faults import harness

pytestmark = pytest.mark.served


@pytest.mark.parametrize(("deployment", "faults"), [(harness.scaled_out, 5), (harness.embedded, 3)])
def test_no_move_is_lost_to_any_kind_of_fault(tmp_path, deployment, faults):
    """The harness's audit does the checking. `make faults` reports how soon tables recover."""
    counts, recoveries = harness.run(deployment, tmp_path, faults)
    assert counts["games"] >= 5
    assert counts["buy_ins"] > 0
    assert sum(map(len, recoveries.values())) == faults
