"""The results stand beside the hand that decided them."""

import pytest
from playwright.sync_api import expect

from tests.support import holdem
from tests.support.audits import stays_in_sight
from tests.support.browser import SCREENS
from tests.support.company import Company

pytestmark = pytest.mark.served


def test_holdems_cards_and_the_coins_counted_up(site, tab):
    site.deal(holdem.deck_for(["Ah Ad", "Kh Kd", "Qh Qd"], "2c 7s 4c 3s 8c"))
    with Company(site, tab, "holdem", 3, pace="instant") as friends:
        tab.page.locator(".sizes button").last.click()
        tab.move("All in 1,500")
        friends.play("call", "call")
        coins = tab.until(lambda message: message["result"])["reward"]["coins"]
        stays_in_sight(tab, ".scene playing-card[card]", SCREENS)
    expect(tab.page.locator("#reward .coins")).to_have_text(f"+{coins} coin{'s' * (coins > 1)}")
    expect(tab.page.locator("#results .cup")).to_be_visible()
    tab.page.keyboard.press("Escape")
    expect(tab.page.locator(".stage")).to_have_css("transform", "none")
