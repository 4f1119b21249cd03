"""A fresh site, from the link in its terminal to a closed one with a name of its own."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.audits import layout_faults, violations
from tests.support.browser import PASSWORD, SCREENS
from tests.support.site import Site, wait_for
from tests.support.venue import NOTICEBOARD, picture

pytestmark = pytest.mark.served

SAID = "Tea is at five in the common room, so finish your hands. " * 3


@pytest.fixture
def fresh(tmp_path):
    with Site(tmp_path) as site:
        yield site.serve()


def save(tab, title):
    tab.page.get_by_role("form", name=title).get_by_role("button", name="Save").click()
    tab.sees("Saved.")


def test_first_run_then_naming_closing_inviting_and_announcing(fresh, new_tab):
    owner, gran = new_tab(fresh.url), new_tab(fresh.url, reduced_motion="reduce")
    owner.page.goto(wait_for(lambda: re.search(r"http\S+/first-run/\S+/", fresh.log))[0])
    assert violations(owner) == []
    owner.page.get_by_label("Username").fill("Ann")
    for field in owner.page.locator('[type="password"]').all():
        field.fill(PASSWORD)
    owner.press("Make my account")

    owner.page.get_by_label("Name:").fill("The Snug")
    owner.page.get_by_label("Accent colour").fill("navy")
    logo = {"name": "logo.png", "mimeType": "image/png", "buffer": picture() + bytes(100_000)}
    owner.page.get_by_label("Logo:").set_input_files(logo)
    save(owner, "Name and looks")
    owner.page.get_by_label("takes an invitation").check()
    save(owner, "Who may come in")
    assert violations(owner) == []

    gran.page.goto("/")
    expect(gran.page).to_have_title("This site is private · The Snug")
    expect(gran.page.locator(".wordmark img")).to_have_js_property("naturalWidth", 96)
    expect(gran.page.locator(".wordmark")).to_have_css("color", "rgb(210, 210, 232)")
    assert violations(gran) == []

    owner.page.goto("/admin/venue/invitation/add/")
    owner.page.get_by_label("For:").fill("Gran")
    owner.press("Make an invitation")
    gran.page.goto(owner.page.locator("#link").inner_text())
    gran.page.get_by_role("link", name="Accept the invitation").click()
    gran.sign_up("Gran")
    gran.sees("Pull up a chair")
    gran.sit_at("holdem", seats=9, pace="instant")
    gran.page.locator(".seat.to-act[data-spot=bottom]").wait_for()

    owner.page.goto(NOTICEBOARD)
    owner.page.get_by_label("Say to everyone").fill(SAID)
    save(owner, "Announcement")
    gran.hears("Tea is at five")
    assert layout_faults(gran, SCREENS) == []
    assert violations(gran) == []
    gran.button("Menu").click(trial=True)
    gran.press("Dismiss")
    expect(gran.page.locator("#announcement")).to_have_count(0)

    owner.press("Stop new games")
    gran.sees("about to restart")
    fresh.server.kill()
    fresh.server.wait()
    fresh.serve()
    wait_for(lambda: "can start again" in fresh.log)
    expect(gran.page.locator("#announcement")).to_have_count(0)
    assert fresh.log.count("/first-run/") == 1
