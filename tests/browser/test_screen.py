import re

import pytest
from playwright.sync_api import expect

from tests.support.audits import violations
from tests.support.remote import Remote, receive

pytestmark = pytest.mark.served


def test_a_television_shows_the_evening_and_follows_to_the_next_game(site, new_tab):
    host, television = Remote(site), new_tab(size=(1280, 720), reduced_motion="reduce")
    options = {"seats": 3, "blinds": "timed", "level_minutes": 20}
    table = host.post("/api/tables", game="holdem", mode="friends", options=options, name="Tilly")
    page = television.page
    page.goto(table["invite_url"])
    page.get_by_role("link", name="Use as the shared screen").click()
    expect(page.locator(".join-code")).to_have_text(table["code"])
    expect(page.locator("#people")).to_contain_text("Tilly")

    with host.socket(table) as socket:
        socket.send('{"type": "start"}')
        expect(page.locator(".level-clock")).to_have_text(re.compile(r"^\d\d:\d\d$"))
        socket.send('{"type": "pause"}')
        television.sees("Paused")
        expect(page.locator("#people li")).to_have_count(3)
        expect(page.locator(".seat playing-card[card]")).to_have_count(0)
        assert violations(television) == []
        socket.send('{"type": "leave"}')
        while not receive(socket).get("result"):
            pass
    television.sees("Final standings")

    page.evaluate("window.sameDocument = true")
    table = host.post(f"/api/tables/{table['id']}/again", game="knock")
    with host.socket(table) as socket:
        socket.send('{"type": "start"}')
        expect(page.locator("#people")).to_contain_text("3 lives")
    expect(page).to_have_url(f"{table['url']}screen/")
    assert page.evaluate("sameDocument"), "loading a page would have ended full screen"
