"""What a player is offered on a poker night, beside the moves of a hand."""

import pytest
from playwright.sync_api import expect

from tests.support.audits import layout_faults, violations
from tests.support.browser import LAN_NAME, PHONE, PHONE_SIDEWAYS, go_all_in
from tests.support.company import Company
from tests.support.holdem import deck_for

pytestmark = pytest.mark.served


def confirm(tab, yes):
    tab.page.get_by_role("alertdialog").get_by_role("button", name=yes).click()


def test_a_pause_leaves_a_raise_half_typed_and_a_bluff_is_shown_by_choice(site, two_friends):
    site.deal(deck_for(["Ah Kh", "7d 2c"]))
    ann, ben = two_friends("holdem")
    ann.move("Call 10")
    ben.page.get_by_label("Amount to raise to").fill("125")
    ann.press("Menu")
    ann.press("Pause")
    ben.sees(f"{ann.name} paused the game.")
    expect(ben.button("Resume")).to_have_count(0)
    ann.press("Resume")
    ben.move("Raise to 125")
    ben.page.get_by_role("switch", name="Show after hand").check()
    ann.press("Fold")
    expect(ann.page.locator('[data-seat="1"] [card="7d"]')).to_be_visible()
    assert not ben.last["view"]["seats"][0]["cards"]
    ann.press("Show my cards")
    expect(ben.page.locator('[data-seat="0"] [card="Ah"]')).to_be_visible()


def test_a_rebuy_in_practice_deals_at_once_and_no_thanks_ends_the_game(site, new_tab):
    tab = new_tab(reduced_motion="reduce")
    board = "Ks 9d 5c 4h Jd"
    site.deal(deck_for(["7d 2c", "As Ah"], board), deck_for(["7d 2c", "As Ah"], board, button=1))
    tab.sit_at("holdem", seats=2, entry_levels=1, pace="instant")
    for hand_no, answer in [(1, "Rebuy"), (2, "No thanks")]:
        tab.until(lambda message, n=hand_no: message["legal"] and message["view"]["hand_no"] == n)
        go_all_in(tab)
        expect(tab.page.locator("#prompt")).to_contain_text("Pair of aces")
        expect(tab.page.locator("#prompt").get_by_role("timer")).to_contain_text("0:")
        if hand_no == 1:
            assert layout_faults(tab, [PHONE, PHONE_SIDEWAYS]) == []
        tab.press(answer)
    tab.open_results()
    expect(tab.page.locator("#standings .own")).to_contain_text("2nd")


def test_chips_are_not_promised_for_a_deal_that_will_not_come(site, new_tab):
    tab = new_tab(reduced_motion="reduce")
    site.deal(deck_for(["7d 2c", "As Ah", "8c 3d"], "Ks 9d 5c 4h Jd"))
    with Company(site, tab, "holdem", 3, format="ring", pace="instant") as friends:
        go_all_in(tab)
        tab.until(lambda message: message["actor"] == 1)
        friends.play("call", "fold")
        friends.ask_for_next()
        tab.until(lambda message: message["view"]["hand_no"] == 2)
        tab.press("Rebuy")
        tab.page.locator("dialog[open] .primary").click()
        tab.sees("Your chips are on their way")
        tab.press("Menu")
        tab.press("End the game")
        confirm(tab, "End the game")
        expect(tab.page.locator("#prompt")).to_contain_text("The game ends after this hand.")


def test_a_ring_game_is_left_and_rejoined_and_its_ledger_is_the_result(site, new_tab):
    tab = new_tab(f"http://{LAN_NAME}:{site.port}", reduced_motion="reduce")
    with Company(site, tab, "holdem", 2, format="ring", pace="instant") as friends:
        tab.press("Menu")
        tab.press("Stand up")
        confirm(tab, "Stand up")
        expect(tab.page.locator("#open-ledger")).to_have_accessible_description("\N{MINUS SIGN}10")
        tab.press("Take a seat")
        tab.sees("You left with 1,490 chips")
        chips = tab.page.get_by_label("Chips", exact=True)
        chips.fill("1000")
        chips.press("Enter")
        expect(chips).to_have_accessible_description("Choose from 1,490 to 2,000.")
        assert violations(tab) == []
        chips.fill("1.600")
        tab.press("Sit down with 1,600 chips")
        tab.until(lambda message: message["view"]["hand_no"] == 2)
        tab.press("Menu")
        tab.press("End the game")
        confirm(tab, "End the game")
        tab.until(lambda message: message["last_hand"])
        friends.play({"kind": "raise", "amount": 40})
        tab.press("Fold")
        tab.open_results()
    results = tab.page.get_by_role("dialog", name="You finished 30 down")
    total = results.get_by_role("row", name="Total").get_by_role("cell")
    expect(total).to_have_text(["3,110", "3,110", "0"])
    with tab.page.expect_download() as saved:
        results.get_by_role("link", name="Download CSV").click()
    assert saved.value.path().read_bytes().startswith(b"\xef\xbb\xbfname,bought,chips,net")
    tab.press("Copy as text")
    tab.sees("Ledger copied")
    results.evaluate("(dialog) => dialog.append(document.createElement('textarea'))")
    results.locator("textarea").press("Control+v")
    _, _, own = results.locator("textarea").input_value().splitlines()
    assert own == f"2nd {tab.name}: \N{MINUS SIGN}30 (in 1,610, out 1,580)"
