import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.served


def test_the_queue_says_why_it_goes_on_and_stops_after_a_missed_match(tab):
    tab.page.goto("/accounts/signup/")
    tab.sign_up("Dozer")
    ticket = {"status": "waiting", "table": None, "game": "knock", "let_down": True}
    tab.page.route("**/api/queue", lambda route: route.fulfill(json=ticket))
    tab.page.goto("/ranked/knock/")
    expect(tab.page.get_by_text("Your opponents did not come")).to_be_visible()
    ticket = {"status": "idle", "table": None, "missed": True}
    expect(tab.page.get_by_role("link", name="Queue again")).to_be_visible()
