import json
import re
from itertools import dropwhile
from operator import itemgetter

import pytest
from playwright.sync_api import expect

from games.engine.registry import GAMES
from games.lessons.registry import LESSONS
from tests.support import holdem, knock, pishti
from tests.support.audits import layout_faults, violations
from tests.support.browser import (
    PHONE,
    PHONE_SIDEWAYS,
    SCREENS,
    go_all_in,
    play_by_clicking,
    tap_a_card,
)
from tests.support.company import Company

pytestmark = pytest.mark.served


@pytest.fixture
def tab(new_tab):
    return new_tab(reduced_motion="reduce")


def check(tab):
    assert layout_faults(tab, SCREENS) == []
    assert violations(tab) == []


@pytest.mark.parametrize(
    ("game", "seats"), [(key, seats) for key, game in GAMES.items() for seats in game.seat_counts]
)
def test_the_table_fits_every_screen(tab, game, seats):
    tab.sit_at(game, seats=seats, pace="instant")
    tab.until(lambda message: message["legal"] and not message["between_hands"])
    tab.page.locator(".seat.to-act[data-spot=bottom]").wait_for()
    assert layout_faults(tab, SCREENS) == []


def test_six_at_holdem_through_to_a_showdown_with_side_pots(site, tab):
    holes = ["Ah Ad", "Kh Kd", "Qh Qd", "Jh Jd", "Th Td", "9h 9d"]
    site.deal(holdem.deck_for(holes), holdem.deck_for(holes, "2c 7s 4c 3s 8c", button=1))
    with Company(site, tab, "holdem", 6, pace="normal") as friends:
        # A first hand leaves stacks of four sizes.
        friends.play("fold", "fold", "fold")
        tab.move("Call 20")
        friends.play("fold", {"kind": "raise", "amount": 100})
        tab.move("Fold")
        friends.ask_for_next()
        tab.move("Next hand")

        friends.play("call", "call")
        tab.move("Call 20")
        friends.play("call", "call", "check")
        friends.play({"kind": "raise", "amount": 1000}, "call", "call", "call")
        check(tab)
        asked = tab.last
        go_all_in(tab)
        tab.moves_on(asked)
        friends.play({"kind": "raise", "amount": 1470}, *["call"] * 4)
        expect(tab.page.locator(".pots > *")).to_have_text(["Pot 8,930", "Main 8,880 · Side 50"])
        friends.play({"kind": "raise", "amount": 40}, *["call"] * 3)
        assert len(tab.until(lambda message: message["view"]["awards"])["view"]["awards"]) > 2
        expect(tab.page.locator(".seat [card]")).to_have_count(12)
        expect(tab.page.locator("#prompt")).to_contain_text("You won 8,8")
        check(tab)


def test_ten_at_holdem_with_millions_through_to_the_recent_hands(site, tab):
    holes = [f"{rank}h {rank}d" for rank in "QAKJT98765"]
    site.deal(holdem.deck_for(holes), holdem.deck_for(holes, "2c 2s 4c 3s 3c", button=1))
    structure = {"blinds": "timed", "stack": 10**6, "small_blind": 10_000, "ante": "each"}
    tab.page.clock.install()
    with Company(site, tab, "holdem", 10, **structure, entry_levels=2) as friends:
        expect(tab.page.locator(".legend")).to_have_text("Ante 2,000 · Rebuys open")
        expect(tab.page.locator("#headline")).to_contain_text(
            re.compile(r"15K/30K \+3K in \d+:\d\d")
        )
        # A first hand leaves stacks of three sizes.
        friends.play(*["fold"] * 7)
        tab.move("Fold")
        friends.play("fold")
        friends.ask_for_next()
        tab.move("Next hand")

        friends.play({"kind": "raise", "amount": 996_000}, *["call"] * 5)
        tab.button("Call all in 996,000").wait_for()
        check(tab)
        tab.move("Call all in 996,000")
        # So that the showdown stays on the felt, however soon the table deals on.
        tab.stop_time()
        friends.play("call", "call", "call")
        expect(tab.page.locator(".seat.won")).to_have_count(2)
        expect(tab.page.locator(".seat [card]")).to_have_count(20)
        assert layout_faults(tab, SCREENS) == []
        tab.page.clock.resume()
        tab.hears("Chances to win: ")

        tab.press("Recent hands")
        recaps = tab.page.locator(".recaps > li")
        expect(recaps.locator(".recap-title b")).to_have_text(
            ["You \u2212998,000", "You \u22122,000"]
        )
        expect(recaps.first).to_contain_text("won 9,880,000: two pair, aces and threes")
        expect(recaps.locator(".holdings > span")).to_have_count(10 + 1)
        assert violations(tab) == []


def test_nine_at_knock_through_to_the_showdown(site, tab):
    site.deal(knock.decks_for([knock.PAIR], "")[0])
    with Company(site, tab, "knock", 9, lives=5, pace="relaxed") as friends:
        friends.play("blind_swap", "swap_all", "stand", "swap_all", "stand", "stand", "knock")
        friends.play("swap_all")
        tab.page.locator("[data-spot=bottom] .pick").first.click()
        tab.page.locator(".board .pick").last.click()
        check(tab)
        tab.move("Swap")
        friends.play(*["stand"] * 6)
        expect(tab.page.locator(".showdown [card]")).to_have_count(45)
        check(tab)


def test_four_at_pishti_with_a_deep_pile_and_at_the_tally(site, tab):
    hands = ["4s Jh Td Ks", "7s 7c 7h 7d", "8c 8d 8h 8s", "Kc Kd Kh Qs"]
    site.deal(pishti.deck_for("2c 3c 4c 5h", hands))
    tab.sit_at("pishti", seats=4, target=0, pace="instant")
    tab.move("four of spades")
    tab.until(lambda message: message["legal"])
    expect(tab.page.locator(".pile [card]")).to_have_count(4)
    check(tab)
    play_by_clicking([tab], tap_a_card)
    expect(tab.page.locator(".tally")).to_be_visible()
    assert layout_faults(tab, SCREENS) == []
    tab.open_results()
    assert violations(tab) == []


@pytest.mark.parametrize("game", LESSONS)
def test_the_offer_of_a_lesson_and_a_hint_cover_nothing(tab, game):
    tab.sit_at(game, seats=max(GAMES[game].seat_counts), pace="instant")
    tab.until(lambda message: message["legal"] and not message["between_hands"])
    for part in (tab.button("Learn to play"), tab.page.locator("#headline"), tab.button("Hint")):
        expect(part).to_be_in_viewport(ratio=0.99)
    tab.press("Hint")
    expect(tab.page.locator("#hint")).to_be_visible()
    assert layout_faults(tab, [PHONE, PHONE_SIDEWAYS]) == []


def test_the_check_itself_finds_faults(tab):
    tab.sit_at("pishti", pace="instant")
    tab.page.locator(".pick").nth(1).evaluate("card => card.style.marginLeft = '-7em'")
    tab.button("Menu").evaluate("button => Object.assign(button.style, { minWidth: 0 })")
    tab.page.locator("[data-spot=top]").evaluate("seat => seat.style.top = '45%'")
    tab.page.locator("#room").evaluate("room => room.style.height = '200%'")
    tab.page.locator("[data-spot=top] .tag").evaluate("tag => tag.style.fontSize = '8px'")
    faults = " ".join(layout_faults(tab, [PHONE]))
    for fault in ("scrolls", "overlaps", "the index of", "Menu is 24 by 44 px", "Bot is 8 px"):
        assert fault in faults


def test_zoomed_in_the_table_scrolls_and_can_still_be_played(tab):
    tab.sit_at("pishti", pace="instant")
    tab.resize((PHONE[0] // 2, PHONE[1] // 2))
    assert tab.page.locator(".pick").first.bounding_box()["width"] >= 44
    asked = tab.last
    tap_a_card(tab)
    tab.moves_on(asked)


def test_the_rules_are_one_tap_away(tab):
    tab.sit_at("knock")
    tab.press("Rules")
    expect(tab.page.locator("#rules .ranking li")).to_have_count(11)
    expect(tab.page.locator("#rules playing-card svg").first).to_be_visible()


def test_a_new_line_in_the_log_does_not_restyle_the_table(browser, tab):
    """One loose selector after a :has() makes every change cost as much as the first drawing."""
    tab.sit_at("holdem", seats=2)
    browser.start_tracing(page=tab.page, categories=["devtools.timeline"])
    tab.page.evaluate("""() => {
      document.body.offsetWidth;
      console.timeStamp();
      document.querySelector("#log-lines").append(document.createElement("li"));
      document.body.offsetWidth;
    }""")
    events = sorted(json.loads(browser.stop_tracing())["traceEvents"], key=itemgetter("ts"))
    after = dropwhile(lambda event: event["name"] != "TimeStamp", events)
    restyle = next(event for event in after if event["name"] == "UpdateLayoutTree")
    assert restyle["args"]["elementCount"] < 50
