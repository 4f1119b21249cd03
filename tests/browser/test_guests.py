import pytest
from playwright.sync_api import expect

from tests.support.audits import violations

pytestmark = pytest.mark.served


def test_a_taken_name_is_told_before_sitting_down(new_tab):
    host, friend, other = (new_tab(reduced_motion="reduce") for _ in range(3))
    host.open_table("holdem", "friends")
    friend.page.goto(host.page.locator("#invite-url").input_value())
    field = friend.page.get_by_label("Your name")
    field.fill(host.name)
    friend.press("Take a seat")
    friend.sees(f"Someone is already called {host.name}.")
    expect(field).to_be_focused()
    suggested = field.input_value()
    expect(friend.button("Take a seat")).to_be_enabled()
    assert (violations(friend), len(host.last["members"])) == ([], 1)
    friend.press("Take a seat")
    friend.until(bool)
    assert friend.name == suggested != host.name

    other.page.goto("/")
    other.page.locator('[data-game="holdem"] [data-way="friends"]').click()
    other.page.get_by_label("Your name").fill(host.name)
    other.press("Open the table")
    expect(other.page.locator("#name-note")).to_be_in_viewport(ratio=1)
    other.page.keyboard.type("Philippa")
    expect(other.page.locator("#name-note")).to_be_hidden()
    other.press("Open the table")
    other.until(bool)
    assert other.name == "Philippa"
