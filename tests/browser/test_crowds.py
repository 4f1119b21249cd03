import pytest
from playwright.sync_api import expect

from games.tables.telling.roster import ONLOOKERS_SHOWN
from tests.support.audits import violations
from tests.support.remote import Remote

pytestmark = pytest.mark.served


def test_a_host_finds_and_removes_a_watcher_for_whom_the_list_has_no_room(site, tab):
    tab.open_table("holdem", "friends", seats=2)
    link = tab.page.locator("#invite-url").input_value()
    for n in range(ONLOOKERS_SHOWN + 2):
        Remote(site).post("/api/join", code=link, watch=True, name=f"Onlooker {n}")
    tab.sees("And 2 more")

    tab.press("Show all")
    last = f"Onlooker {ONLOOKERS_SHOWN + 1}"
    tab.page.get_by_label("Find a name").fill(last.lower())
    expect(tab.page.locator("#everyone li")).to_have_count(1)
    assert violations(tab) == []
    tab.press(f"Remove {last}")
    tab.press("Remove")
    tab.sees("Nobody here has that name.")
    expect(tab.page.get_by_label("Find a name")).to_be_focused()
    tab.key("Escape")
    tab.sees("And 1 more")
