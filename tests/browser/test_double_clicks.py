import sqlite3
from contextlib import closing, contextmanager

import pytest
from playwright.sync_api import expect

from tests.support.browser import PASSWORD

pytestmark = pytest.mark.served


@contextmanager
def writes_held_up(site):
    with closing(sqlite3.connect(site.directory / "parlour.sqlite3", timeout=20)) as database:
        database.execute("BEGIN IMMEDIATE")
        yield


def tap_twice(tab, site, name):
    """The second tap makes the browser hang up on the first, which is still being worked on."""
    button = tab.button(name)
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    with tab.page.expect_event("load"), writes_held_up(site):
        for _ in range(2):
            with tab.page.expect_request(lambda request: request.method == "POST"):
                tab.page.mouse.click(box["x"] + 9, box["y"] + 9)
            # Time for the request to get as far as it can.
            tab.page.request.get("/healthz")


def test_sign_up_buy_and_an_adjustment_tapped_twice(site, tab):
    tab.page.goto("/accounts/signup/")
    tab.page.get_by_label("Username").fill("Twice")
    for field in tab.page.locator('[type="password"]').all():
        field.fill(PASSWORD)
    tap_twice(tab, site, "Sign up")
    assert tab.page.request.get("/api/me").json()["name"] == "Twice"

    own_id = site.shell(
        "User.objects.filter(username='Twice').update(is_staff=True, is_superuser=True); "
        "print(User.objects.get(username='Twice').pk)"
    )
    tab.page.goto(f"/admin/accounts/user/{own_id.strip()}/change/")
    form = tab.page.locator("form", has=tab.button("Adjust the balance"))
    form.get_by_label("Coins").fill("5000")
    form.get_by_label("Reason").fill("A gift")
    tap_twice(tab, site, "Adjust the balance")
    assert tab.page.request.get("/api/me").json()["coins"] == 5000

    tab.page.goto("/shop/")
    tap_twice(tab, site, "Buy Brass Rope")
    expect(tab.page.locator(".flash")).to_have_text(["Brass Rope is yours."])


def test_a_table_asked_for_again_after_a_lost_answer_is_the_same_table(tab):
    lost = []

    def lose_the_answer(route):
        lost.append(route.fetch().json()["url"])
        route.abort()

    tab.page.goto("/")
    tab.page.route("**/api/tables", lose_the_answer, times=1)
    play = tab.page.locator('[data-game="knock"] [data-way="practice"]')
    play.click()
    tab.sees("cannot be reached")
    play.click()
    tab.until(bool)
    assert tab.page.url.endswith(lost[0])
