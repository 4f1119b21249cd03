"""Ten friends at a ring game, on phones and a television, from the invite to the ledger."""

import csv
import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.audits import layout_faults
from tests.support.browser import PHONE, go_all_in
from tests.support.company import NAME, Friends
from tests.support.holdem import deck_for

pytestmark = pytest.mark.served

#: The seats of the three with phones. The seven between them have only sockets.
ANN, BEN, DOT = 0, 1, 9

ACES, KINGS, QUEENS, JACKS = "As Ah", "Ks Kh", "Qs Qh", "Js Jh"
BOARD, UNSEEN = "2c 7d 9c 4d Tc", "?? ??"
DECKS = [
    deck_for([ACES, KINGS, *7 * [UNSEEN], None], BOARD),
    deck_for([UNSEEN, None, *7 * [UNSEEN], None], BOARD, button=2),
    deck_for([UNSEEN, JACKS, *7 * [UNSEEN], QUEENS], BOARD, button=3),
]
#: By seat: bought, chips and net.
LEDGER = [
    (2000, 4000, 2000),
    (4000, 1000, -3000),
    (2000, 1960, -40),
    (2000, 1970, -30),
    (2000, 1990, -10),
    *4 * [(2000, 1980, -20)],
    (1000, 2160, 1160),
]


def test_ten_play_an_evening_with_a_latecomer_a_rebuy_and_a_shared_screen(site, new_tab):
    site.deal(*DECKS)
    ann, ben, dot = phones = [new_tab(reduced_motion="reduce") for _ in range(3)]
    television = new_tab(size=(1280, 720), reduced_motion="reduce")

    def play(tab, choice):
        """The friends follow the host's tab, so it has to have seen the move too."""
        asked = tab.until(lambda message: message["legal"] and not message["between_hands"])
        tab.catch_up()
        if choice == "All in":
            go_all_in(tab)
        else:
            tab.press(re.compile(f"^{choice}"))
        for each in (tab, ann):
            each.moves_on(asked)

    # Nine start, and the tenth seat stays free.
    ann.open_table("holdem", "friends", seats=10, preset="ring", pace="instant")
    invitation = ann.page.locator("#invite-url").input_value()
    ben.follow_invite(ann, "Ben")
    television.page.goto(invitation)
    television.page.get_by_role("link", name="Use as the shared screen").click()
    with Friends(site, ann, 7 * [NAME]) as friends:
        ann.press("Start the game")
        dealt(ann, 1)

        # Ben's kings run into Ann's aces.
        friends.play(*6 * ["fold"])
        play(ann, "All in")
        play(ben, "Call")
        friends.play("fold")
        dealt(ann, 2)

        # He buys in again. Dot arrives, and brings less.
        ben.press("Rebuy")
        ben.press("Add 2,000 chips")
        dot.page.goto(invitation)
        dot.take_seat("Dot")
        dot.press("Take a seat")
        dot.page.get_by_label("Chips", exact=True).fill("1000")
        dot.press("Sit down with 1,000 chips")
        dot.sees("You are in from the next deal")
        ann.until(lambda message: sum(each["buying"] for each in message["members"]) == 3000)
        faults = layout_faults(ben, [PHONE]) + layout_faults(dot, [PHONE])
        friends.play(*4 * ["fold"])
        play(ann, "Fold")
        friends.play("fold", "fold")
        dealt(ann, 3)

        # All ten see a flop, and Ann makes this hand the last.
        friends.play(*3 * ["call"])
        for tab in (dot, ann, ben):
            play(tab, "Call")
        friends.play(*3 * ["call"], "check")
        ann.until(lambda message: message["view"]["board"])
        ann.press("Menu")
        ann.press("End the game")
        ann.page.get_by_role("alertdialog").get_by_role("button", name="End the game").click()
        ann.until(lambda message: message["last_hand"])
        friends.play(*5 * ["check"])
        for tab in (*phones, television):
            expect(tab.page.locator(".centre playing-card[card]")).to_have_count(3)
            faces = tab.page.locator(".seat playing-card[card]")
            expect(faces).to_have_count(0 if tab is television else 2)
        faults += [fault for tab in phones for fault in layout_faults(tab, [PHONE])]
        play(dot, "All in")
        play(ann, "Fold")
        play(ben, "Call")
        friends.play(*7 * ["fold"])
        for tab in (*phones, television):
            tab.until(lambda message: message["end_reason"] == "ended")

    expect(television.page.locator(".seat playing-card[card]")).to_have_count(4)
    television.sees("+1,160")
    for message in television.messages:
        if message["actor"] is not None:
            assert cards_in(message["view"]) == set(message["view"]["board"])
    assert cards_in(television.messages) <= set(f"{ACES} {KINGS} {QUEENS} {JACKS} {BOARD}".split())
    for message in (each for tab in (*phones, television) for each in tab.messages):
        assert sum(row["net"] for row in message["ledger"]) == 0

    dot.open_results()
    results = dot.page.locator("#results")
    expect(results.locator("tbody tr")).to_have_count(10)
    expect(results.locator(".own td")).to_have_text(["1,000", "2,160", "+1,160"])
    expect(results.locator("tfoot td")).to_have_text(["21,000", "21,000", "0"])
    with dot.page.expect_download() as download:
        results.get_by_role("link", name="Download CSV").click()
    rows = list(csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert [(int(row["bought"]), int(row["chips"]), int(row["net"])) for row in rows] == LEDGER
    assert [rows[seat]["name"] for seat in (ANN, BEN, DOT)] == [tab.name for tab in phones]
    assert faults == []


def dealt(tab, hand_no):
    tab.until(lambda message: message["view"] and message["view"]["hand_no"] == hand_no)


def cards_in(sent):
    return set(re.findall(r'"([2-9TJQKA][cdhs])"', json.dumps(sent)))
