"""At every pace a player can tell who won, with what, and why."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import holdem, knock
from tests.support.audits import layout_faults, violations
from tests.support.browser import PHONE, PHONE_SIDEWAYS
from tests.support.company import Company

pytestmark = pytest.mark.served


@pytest.fixture
def tab(new_tab):
    return new_tab(reduced_motion="reduce")


def second_hand(message):
    return message["view"]["hand_no"] == 2 and message["legal"]


def test_a_showdown_stays_at_instant_and_last_hand_brings_it_back(site, tab):
    site.deal(*knock.decks_for([knock.NOTHING, knock.TRIPS]))
    tab.page.clock.install()
    tab.sit_at("knock", seats=2, pace="instant")
    tab.until(lambda message: message["legal"])
    tab.stop_time()
    tab.press("Knock")
    tab.until(second_hand)
    showdown = tab.page.locator(".showdown")
    tab.hears("Hand 2.")
    expect(showdown).to_contain_text("Jack high")
    expect(tab.button("Your turn · Next hand")).to_be_visible()
    tab.page.clock.run_for(5000)
    expect(showdown).to_be_hidden()

    tab.page.clock.resume()
    tab.press("Menu")
    tab.press("Last hand")
    expect(showdown).to_contain_text("Jack high")
    expect(tab.button("Your turn · Back to the game")).to_be_focused()
    assert violations(tab) == layout_faults(tab, [PHONE, PHONE_SIDEWAYS]) == []
    asked = tab.last
    tab.key("c")
    tab.moves_on(asked)


def test_the_end_of_a_hand_gives_way_to_a_turn_on_the_clock(tab, site):
    tab.page.clock.install()
    with Company(site, tab, "holdem", 2, pace="instant", turn_seconds=60) as friends:
        tab.stop_time()
        tab.press("Fold")
        tab.until(lambda message: message["view"]["hand_no"] == 2)
        expect(tab.page.locator("#prompt")).to_contain_text("won 20")
        friends.play("call")
        expect(tab.button("Check")).to_be_enabled()
        expect(tab.page.locator("#toasts")).to_contain_text("won 20")
        tab.page.keyboard.press("v")
        tab.hears("Your clock is running.")
        expect(tab.button("Check")).to_be_visible()


def test_check_fold_is_cleared_with_each_street(tab, site):
    with Company(site, tab, "holdem", 2) as friends:
        tab.move("Call 10")
        tab.page.get_by_label("Check/fold").check()
        friends.play("check")
        expect(tab.page.locator(".board [card]")).to_have_count(3)
        assert not tab.page.get_by_label("Check/fold").is_checked()


def test_after_folding_one_skips_to_the_result_and_changes_the_pace(site, tab):
    site.deal(holdem.deck_for(["7c 2d", "Ah Ad", "Kh Kd"]))
    tab.sit_at("holdem", seats=3, pace="relaxed")
    tab.move("Fold")
    tab.press("Skip to the result")
    expect(tab.button("Next hand")).to_be_visible()
    tab.press("Menu")
    tab.choose(pace="instant")
    tab.until(second_hand)


def test_nuclear_names_who_lost_what(site, tab):
    site.deal(
        *knock.decks_for([knock.NOTHING, "9s 9h Qd 5c 3d", knock.ROYAL.replace("s", "c")], "")
    )
    with Company(site, tab, "knock", 3) as friends:
        friends.play("pass", "nuclear")
        expect(tab.page.locator("#prompt strong")).to_have_text(
            re.compile("^You and .+ lost a life")
        )
        expect(tab.page.locator("#prompt")).to_contain_text("went Nuclear.")
        expect(tab.page.locator(".nuclear .own")).to_contain_text("You\N{MINUS SIGN}1")
        assert layout_faults(tab, [PHONE, PHONE_SIDEWAYS]) == []


def test_a_showdown_decided_by_suit_says_so(site, tab):
    site.deal(*knock.decks_for(["Ks Qd 9d 6d 4d", "Kh Qc 9c 6c 4c"], ""))
    with Company(site, tab, "knock", 2) as friends:
        friends.play("knock")
        tab.move("Pass")
        expect(tab.page.locator("#prompt")).to_contain_text("by suit")
        tab.hears("king of spades beats king of hearts by suit")
        expect(tab.page.locator(".showdown .lifted")).to_have_count(2)
        assert layout_faults(tab, [PHONE, PHONE_SIDEWAYS]) == []


def test_the_results_wait_for_an_open_dialog_and_keep_the_options_in_sight(site, tab):
    site.deal(
        holdem.deck_for(["Ah Ad", "Kh Kd", "Qh Qd", "Jh Jd", "Th Td", "9h 9d"], "2c 7s 4c 3s 8c")
    )
    tab.page.clock.install()
    results = tab.page.locator("#results")
    with Company(site, tab, "holdem", 6, pace="instant") as friends:
        friends.play({"kind": "raise", "amount": 1500}, "call", "call")
        tab.move("Call all in 1,500")
        tab.press("Rules")
        friends.play("call", "call")
        tab.hears("The game is over.")
        tab.page.clock.fast_forward(7000)
        expect(results).to_be_hidden()
        tab.page.keyboard.press("Escape")
        expect(tab.button("See the results")).to_be_enabled()
        tab.page.clock.fast_forward(7000)
        expect(results).to_be_visible()
        options = tab.page.get_by_text("Change the game or its options")
        expect(options).to_be_in_viewport(ratio=0.99)
        options.click()
        expect(tab.page.locator("#next-options fieldset").first).to_be_in_viewport(ratio=0.99)
