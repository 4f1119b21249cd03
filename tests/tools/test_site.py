import pytest

from tests.support.site import Site


def test_a_traceback_fails_the_check_that_follows_it_and_no_later_one(tmp_path):
    site = Site(tmp_path)
    (tmp_path / "log").write_text("Traceback: one\n")
    with pytest.raises(AssertionError, match="one"):
        site.check_log()
    site.check_log()
    with pytest.raises(AssertionError, match="two"), site:
        (tmp_path / "log").write_text(site.log + "Traceback: two\n")
