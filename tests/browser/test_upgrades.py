"""A page that is open while the site goes away, and comes back as another release."""

import pytest
from playwright.sync_api import expect

from tests.support.site import Site

pytestmark = pytest.mark.served


def loads_of(tab):
    loads = []
    tab.page.on("load", lambda page: loads.append(page.url))
    return loads


def test_open_pages_wait_for_the_site_and_reload_with_what_was_typed(tmp_path, new_tab):
    with Site(tmp_path) as site:
        ann, ben, cem = new_tab(site.serve().url), new_tab(site.url), new_tab(site.url)
        ann.sit_at("pishti", "friends", seats=2)
        ben.join(ann, "Ben")
        ann.press("Start the game")
        before = ann.until(lambda message: message["view"])
        ann.press("Chat and log")
        ann.page.get_by_label("Message").fill("Good lu")
        ben.press("Menu")
        cem.page.goto(ann.page.locator("#invite-url").input_value())
        cem.page.get_by_label("Your name").fill("Cem")
        loads, sockets = {tab: loads_of(tab) for tab in (ann, ben, cem)}, []
        ann.page.on("websocket", lambda socket: sockets.append(socket.url))

        site.kill()
        for _ in range(2):
            ann.page.wait_for_event("requestfailed", lambda asked: asked.url.endswith("/healthz"))
        assert sockets == [], "Firefox would hold back the one that could succeed"
        site.environment["TEST_PATCHES"] = "tests.support.next_release"
        site.serve()
        ann.page.wait_for_selector('script[src^="/static/next/"]', state="attached")
        expect(ann.page.get_by_label("Message")).to_be_focused()
        assert ann.last["view"] == before["view"]
        # A line from while he was away would be shown, but not spoken.
        ann.until(lambda message: not any(each["away"] for each in message["members"]))
        ann.page.keyboard.type("ck\n")

        # Ben plays on in the old page, until he has done with the menu.
        ben.hears("Good luck")
        assert loads[ben] == []
        with ben.page.expect_event("load"):
            ben.page.keyboard.press("Escape")

        # Cem's page has no socket, and finds out when it wants another script.
        cem.press("Settings")
        with cem.page.expect_event("load"):
            cem.press("Alerts")
        expect(cem.page.get_by_label("Your name")).to_have_value("Cem")
        assert [len(each) for each in loads.values()] == [1, 1, 1]


def test_a_page_that_comes_back_as_old_as_it_was_does_not_reload_again(new_tab):
    tab = new_tab()
    # The route must not outlive the test.
    assert tab.context
    tab.sit_at("pishti", "friends")
    loads = loads_of(tab)
    elsewhere = {"Parlour-Static": "/static/next/"}
    tab.page.route("**/healthz", lambda route: route.fulfill(headers=elsewhere))
    with tab.page.expect_event("load"):
        tab.page.evaluate("dispatchEvent(new Event('online'))")
    expect(tab.page.locator("#connection")).to_have_attribute("data-state", "open")
    with tab.page.expect_console_message(lambda said: "out of date" in said.text):
        tab.page.evaluate("dispatchEvent(new Event('online'))")
    assert len(loads) == 1
