import pytest
from playwright.sync_api import expect

from tests.support.audits import violations
from tests.support.browser import go_all_in, play_by_clicking, tap_a_card

pytestmark = pytest.mark.served


def knock_at_once(tab):
    kinds = {action["kind"] for action in tab.last["legal"]}
    tab.press("Knock" if "knock" in kinds else "Stand" if "stand" in kinds else "Pass")


def play_todays(tab, game, take_turn):
    tab.page.goto("/")
    tab.page.locator(f'.todays-deals [href="/daily/{game}/"]').click()
    tab.press("Play today’s deal")
    tab.until(lambda message: message["view"])
    expect(tab.page.locator("#headline")).to_contain_text(f"1 of {tab.last['options']['hands']}")
    tab.press("Menu")
    tab.choose(pace="instant")
    tab.page.keyboard.press("Escape")
    play_by_clicking([tab], take_turn)
    tab.open_results()


@pytest.mark.parametrize(
    ("game", "take_turn", "unit"),
    [
        ("holdem", go_all_in, "chip"),
        ("knock", knock_at_once, "point"),
        ("pishti", tap_a_card, "point"),
    ],
)
def test_the_daily_deal_from_the_home_page_to_its_board(new_tab, game, take_turn, unit):
    tab = new_tab(reduced_motion="reduce")
    play_todays(tab, game, take_turn)
    expect(tab.page.locator("#daily-par")).to_contain_text(unit)
    scores = tab.page.locator("#daily-result dd").all_text_contents()

    tab.page.get_by_role("link", name="Scores").click()
    expect(tab.page.locator(".versus dd")).to_have_text(scores)
    expect(tab.page.locator(".spread .yours")).to_contain_text("You")
    expect(tab.page.locator("#line-to-share")).to_contain_text(scores[0])
    tab.press("Share")
    tab.hears("Copied")
    if game == "holdem":
        assert violations(tab) == []
        tab.page.goto("/")
        tab.sees("Your streak: 1 day")
