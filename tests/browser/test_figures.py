import pytest

from tests.support.audits import violations
from tests.support.browser import go_all_in, play_by_clicking
from tests.support.holdem import deck_for
from tests.support.site import wait_for

pytestmark = pytest.mark.served


def test_a_guests_game_reaches_figures_that_their_account_can_show(site, two_friends):
    site.deal(deck_for(["As Ah", "7d 2c"], "Kc 9d 5h 3s Jd"))
    tab, visitor = two_friends("holdem", pace="fast")
    play_by_clicking([tab, visitor], go_all_in)
    tab.page.goto("/accounts/signup/")
    tab.sign_up("Counted")
    tab.sees("Welcome, Counted")
    tab.page.goto("/history/")
    tab.page.get_by_role("link", name="See your figures").click()
    wait_for(lambda: "Luck-adjusted" in tab.page.reload().text())
    tab.sees("Too few games to name a leak")
    assert violations(tab) == []
    assert tab.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    tab.tab_to(tab.button("Show them on my profile"))
    tab.key("Enter")
    tab.sees("are now on your profile")

    visitor.page.goto("/players/Counted/")
    visitor.page.get_by_role("link", name="Figures in Texas hold’em").click()
    visitor.sees("Hands raised")
