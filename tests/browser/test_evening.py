"""A group's evening, in which people drop out, come late and go early."""

import pytest
from playwright.sync_api import expect

from tests.support.audits import layout_faults, violations
from tests.support.browser import PHONE, PHONE_SIDEWAYS, go_all_in, play_by_clicking
from tests.support.site import Site

pytestmark = pytest.mark.served

LAPTOP = (1440, 900)


def call(tab):
    tab.page.locator(".moves button").nth(1).click()


def knock_or_stay(tab):
    kinds = [action["kind"] for action in tab.last["legal"]]
    tab.press(next(kind for kind in ("knock", "stand", "pass") if kind in kinds).title())


def test_an_evening(tmp_path, new_tab):
    with Site(tmp_path) as site:
        url = site.serve().url
        ann, phone, cem, dot = (new_tab(url, reduced_motion="reduce") for _ in range(4))
        ben = new_tab(url, size=LAPTOP, reduced_motion="reduce")

        # Three friends start, with a bot.
        ann.open_table("holdem", "friends", seats=4, bots="easy", pace="fast")
        phone.follow_invite(ann, "Ben")
        cem.follow_invite(ann, "Cem")
        invitation = ann.page.locator("#invite-url").input_value()
        cem.page.get_by_label("Message").fill("Loser buys the pizza")
        cem.press("Send")
        ann.press("Start the game")
        assert ann.until(lambda message: message["view"])["options"]["absent"] == "wait"
        bot = next(member for member in ann.last["members"] if member["bot"])

        # Ben closes the tab on his turn. The table waits, past its grace and past a restart.
        play_by_clicking([ann, phone, cem], call, lambda message: message["actor"] == 1)
        left_at = phone.until(lambda message: message["legal"])
        phone.press("Menu")
        phone.press("Continue on another device")
        expect(phone.page.get_by_label("Link for your other device")).to_be_visible()
        link = phone.page.get_by_label("Link for your other device").input_value()
        phone.page.goto("about:blank")
        ann.sees("Waiting for Ben")
        site.kill()
        expect(ann.page.locator("#connection")).to_contain_text("Reconnecting")
        site.serve()
        for tab in (ann, cem):
            assert tab.until(lambda message: "play_on" in message["can"])["turn"] == left_at["turn"]
        expect(cem.button("Play on without Ben")).to_be_visible()
        assert violations(cem) + layout_faults(cem, [PHONE, PHONE_SIDEWAYS]) == []

        # He comes back on a laptop, to the same cards.
        ben.page.goto(link)
        ben.press("Continue")
        back = ben.until(lambda message: message["legal"])
        assert (back["view"], back["turn"]) == (left_at["view"], left_at["turn"])

        # Dot arrives, and has the bot's seat from the next deal.
        dot.page.goto(invitation)
        dot.sees("you can take over from a bot")
        dot.take_seat("Dot")
        dot.press(f"Take {bot['name']}’s seat")
        dot.sees("You are in from the next deal")
        expect(dot.page.locator("#scene .seat [card]")).to_have_count(0)
        play_by_clicking([ben, ann, cem], call, lambda message: message["view"]["hand_no"] == 2)
        expect(dot.page.locator('[data-seat="3"][data-spot="bottom"] [card]')).to_have_count(2)
        expect(ben.page.locator("#log-lines")).to_contain_text(f"Dot took {bot['name']}’s seat")
        expect(dot.page.locator("#log-lines")).to_contain_text(f"You took {bot['name']}’s seat")

        # The host leaves, and the rest play the game out.
        ann.press("Menu")
        ann.press("Leave this game")
        ann.press("Leave")
        ann.sees("Pull up a chair.")
        rest = [ben, cem, dot]
        for tab in rest:
            hosted = tab.until(lambda message: message["members"][0]["left"])
        assert hosted["host"] == ben.last["you"]
        play_by_clicking(rest, go_all_in)

        # Cem taps Play again at once, but Ben hosts now, and chooses another game.
        for tab in (cem, ben, dot):
            tab.until(lambda message: message["result"])
            tab.open_results()
            tab.page.locator("#again").click()
            tab.until(lambda message: message["status"] == "waiting")
        ben.choose(game="knock")
        expect(dot.page.get_by_role("heading", level=1)).to_have_text("Knock Poker")
        ben.choose(seats=3, lives=1)
        ben.until(
            lambda message: (message["options"]["seats"], message["options"]["lives"]) == (3, 1)
        )
        expect(dot.page.locator("#log-lines")).to_contain_text("Loser buys the pizza")
        ben.press("Start the game")
        for tab in rest:
            tab.until(lambda message: message["view"])
        last = play_by_clicking(rest, knock_or_stay)
        assert (last["game"], sorted(last["result"]["places"])) == ("knock", [1, 2, 3])
