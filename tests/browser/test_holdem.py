import re

import pytest
from playwright.sync_api import expect

from tests.support.audits import layout_faults, violations
from tests.support.browser import PHONE, PHONE_SIDEWAYS, go_all_in, play_by_clicking
from tests.support.company import Company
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


def pause_and_resume(tab):
    tab.press("Menu")
    tab.press("Pause")
    tab.move("Resume")


def test_a_ring_games_seats_empty_and_fill_and_the_log_names_the_right_people(site, new_tab):
    site.deal(deck_for(["7c 2d", "Ah Ad", "Ks Qs", None, None]))
    tab = new_tab(reduced_motion="reduce")
    seat = tab.page.locator('[data-seat="1"]')
    names = ["Rex", "Sol"]
    with Company(site, tab, "holdem", 5, names, format="ring", ante="each") as friends:
        rex, sol = friends.sockets
        expect(tab.page.get_by_text("Empty", exact=True)).to_have_count(2)
        # A call of 20, and then the blinds, three antes of 2 and that call.
        tab.press("Pot")
        pause_and_resume(tab)
        tab.move("Raise to 76")
        tab.page.get_by_label("Check/fold").check()
        pause_and_resume(tab)

        tam = friends.join("Tam")
        friends.send(tam, "take_seat", seat=3, chips=1000)
        expect(tab.page.locator(".comer")).to_have_text("Tam Joining")
        friends.play({"kind": "raise", "amount": 1498})
        friends.send(rex, "watch", watching=True)
        expect(seat.locator(".plate")).to_contain_text("RexLeft")
        expect(seat.locator(".plate")).to_be_visible()
        assert layout_faults(tab, [PHONE, PHONE_SIDEWAYS]) == violations(tab) == []

        # With nobody to play against, the table stays at the end of the hand.
        friends.send(tam, "watch", watching=True)
        friends.send(sol, "sit_out", out=True)
        tab.hears("Rex won 178.")
        friends.send(sol, "show")
        expect(tab.page.locator('[data-seat="2"] [card]')).to_have_count(2)
        tab.press("Menu")
        tab.press("Check this deal")
        tab.sees("4 cards seen, each from its proper place")

        friends.send(tam, "take_seat", seat=1, chips=900)
        expect(seat.locator(".plate")).to_contain_text("Tam")
        tab.page.reload()
        told = ["You paused", "Rex stood up", "Rex won", "Sol chose to show", "Tam sat down"]
        expect(tab.page.locator("#log-lines li")).to_contain_text(told)
