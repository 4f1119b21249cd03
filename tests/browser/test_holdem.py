import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import go_all_in, play_by_clicking
from tests.support.holdem import deck_for

pytestmark = pytest.mark.served


def test_a_practice_game_to_its_end_and_into_the_next(tab):
    tab.open_table("holdem", seats=3, blinds="fast", pace="instant")
    place = play_by_clicking([tab], go_all_in)["result"]["places"][0]
    expect(tab.page.locator("#standings li")).to_have_count(3)
    expect(tab.page.locator("#standings .own")).to_contain_text(str(place))
    tab.page.get_by_text("Change the game or its options").click()
    tab.choose(seats=2, pace="normal")
    tab.press("Play again")
    tab.until(lambda message: message["status"] == "playing" and message["options"]["seats"] == 2)


def test_one_click_from_home_to_cards_and_a_reload_comes_back_paused(tab):
    tab.page.goto("/")
    tab.page.locator('[data-game="holdem"] [data-way="practice"]').click()
    hand = tab.until(lambda message: message["view"])["view"]["hand"]
    tab.page.reload()
    tab.sees("Paused")
    for card in hand:
        expect(tab.page.locator(f'[data-spot="bottom"] [card="{card}"]')).to_be_visible()
    expect(tab.page.locator("#log-lines")).to_contain_text("You were dealt")
    turn = tab.last["turn"]
    tab.press("Resume")
    tab.until(lambda message: message["turn"] > turn or message["legal"])


def test_raising_by_size_and_by_typing(two_friends):
    ann, ben = two_friends("holdem")
    expect(ann.page).to_have_title(re.compile("Your turn"))
    ann.press("Pot")
    expect(ann.button("Raise to 60")).to_be_enabled()
    ann.page.get_by_label("Amount to raise to").fill("2000")
    ann.button("40–1,500").click(force=True)
    expect(ann.button("40–1,500")).to_be_disabled()
    ann.page.get_by_label("Amount to raise to").fill("125")
    ann.press("Raise to 125")
    expect(ben.button("Call 105")).to_be_enabled()


def test_folding_a_free_check_asks_first_and_a_double_click_checks_once(two_friends):
    ann, ben = two_friends("holdem")
    ann.press("Call 10")
    ben.press("Fold")
    ben.press("Go back")
    ben.button("Check").dblclick(delay=60)
    flop = ann.until(lambda message: message["view"]["board"])
    ben.press("Bet 20")
    assert ann.until(lambda message: message["turn"] > flop["turn"])["view"]["to_call"] == 20


def test_check_fold_ticked_ahead_folds_to_a_bet(two_friends):
    ann, ben = two_friends("holdem")
    ben.page.get_by_label("Check/fold").check()
    ann.press("Raise to 40")
    ann.sees("You won 40")


def test_a_showdown_lifts_the_five_that_play_and_says_why(site, two_friends):
    site.deal(deck_for(["Ah 8h", "Qs Qc"], "Jd 7h Jc Kh Ks"))
    ann, ben = two_friends("holdem", pace="fast")
    backs = ann.page.locator('[data-spot="top"] playing-card')
    expect(backs).to_have_count(2)
    assert len(set(backs.evaluate_all("cards => cards.map(card => card.outerHTML)"))) == 1
    play_by_clicking([ann, ben], go_all_in)
    ann.sees(f"{ben.name} won 3,000")
    ann.sees("Two pair, kings and queens")
    lifted = ann.page.locator(".lifted").evaluate_all("cards => cards.map(card => card.card)")
    assert sorted(lifted) == ["Jd", "Kh", "Ks", "Qc", "Qs"]
