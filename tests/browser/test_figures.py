import pytest

from tests.support.audits import violations
from tests.support.browser import go_all_in, play_by_clicking
from tests.support.site import wait_for

pytestmark = pytest.mark.served


def test_a_finished_game_reaches_figures_that_the_keyboard_can_show(tab, new_tab):
    tab.page.goto("/accounts/signup/")
    tab.sign_up("Counted")
    tab.sees("Welcome, Counted")
    tab.sit_at("holdem", seats=2, bots="easy", pace="fast")
    play_by_clicking([tab], go_all_in)
    tab.page.goto("/history/")
    tab.page.get_by_role("link", name="See your figures").click()
    wait_for(lambda: "Luck-adjusted" in tab.page.reload().text())
    tab.sees("Too few games to name a leak")
    assert violations(tab) == []
    assert tab.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    tab.tab_to(tab.button("Show them on my profile"))
    tab.key("Enter")
    tab.sees("are now on your profile")

    visitor = new_tab()
    visitor.page.goto("/players/Counted/")
    visitor.page.get_by_role("link", name="Figures in Texas hold’em").click()
    visitor.sees("Hands raised")
