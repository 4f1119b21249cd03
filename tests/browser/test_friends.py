import pytest
from playwright.sync_api import expect

from tests.support.browser import LAN_NAME, SCREENS
from tests.support.knock import PAIR, TRIPS, decks_for
from tests.support.site import Site

pytestmark = pytest.mark.served

_IN_THE_CLEAR = """(button) => {
  const { left, top, bottom } = button.getBoundingClientRect();
  return [top + 2, bottom - 2].every((y) => document.elementFromPoint(left + 20, y) === button);
}"""


def test_one_friend_comes_by_link_one_by_code_and_a_latecomer_watches(new_tab):
    ann, ben, cem, dot = (new_tab() for _ in range(4))
    ann.open_table("holdem", "friends", seats=4)
    ben.follow_invite(ann, "Ben")
    cem.page.goto("/")
    code = ann.page.locator("#table-code").inner_text()
    cem.page.get_by_label("Have a table code?").fill(f" {code.lower()} ")
    cem.press("Join")
    cem.take_seat("Çem")
    ann.sees("Çem")
    ben.sees("The computer takes this seat")
    ann.press("Start the game")
    for seat, tab in enumerate([ann, ben, cem]):
        expect(tab.page.locator(f'[data-seat="{seat}"][data-spot="bottom"] [card]')).to_have_count(
            2
        )
        expect(tab.page.locator("#scene [card]")).to_have_count(2)
        expect(tab.page.locator('[data-seat="3"] .tag')).to_have_text("Bot")
    dot.follow_invite(ann, "Dot")
    dot.sees("You are watching")
    expect(dot.page.locator("#scene [card]")).to_have_count(0)


def test_the_link_is_copied_over_plain_http(site, new_tab):
    ann = new_tab(f"http://{LAN_NAME}:{site.port}")
    ann.open_table("holdem", "friends")
    assert not ann.page.evaluate("isSecureContext")
    assert ann.page.locator(".qr").evaluate("image => image.decode().then(() => true)")
    ann.press("Copy")
    ann.sees("Link copied")
    link = ann.page.locator("#invite-url").input_value()
    ann.page.goto("/")
    box = ann.page.get_by_label("Have a table code?")
    box.press("Control+v")
    expect(box).to_have_value(link)


def test_the_host_removes_someone(new_tab):
    ann, ben = new_tab(), new_tab()
    ann.sit_at("holdem", "friends")
    ben.join(ann, "Ben")
    ann.press(f"Remove {ben.name}")
    ann.press("Remove")
    ben.sees("You were removed")


def test_after_a_restart_browsers_come_back_alone_and_the_clock_goes_on(tmp_path, new_tab):
    with Site(tmp_path) as site:
        ann, ben = new_tab(site.serve().url), new_tab(site.url)
        ann.sit_at("holdem", "friends", seats=2, turn_seconds=15)
        ben.join(ann, "Ben")
        ann.press("Start the game")
        before = ann.until(lambda message: message["legal"])
        site.kill()
        expect(ann.page.locator("#connection")).to_contain_text("Reconnecting")
        site.serve()
        after = ann.until(lambda message: message["version"] > before["version"])
        assert (after["view"], after["turn"]) == (before["view"], before["turn"])
        timed_out = ben.until(lambda message: message["turn"] > before["turn"])
        assert timed_out["events"][1]["deed"] == "fold"
        ann.sees("You ran out of time.")


def test_a_friend_still_reading_the_results_follows_when_the_next_game_starts(site, two_friends):
    site.deal(*decks_for([TRIPS, PAIR]))
    ann, ben = two_friends("knock", lives=1)
    ben.press("Knock")
    ann.press("Pass")
    ann.open_results()
    ann.page.get_by_text("Change the game or its options").click()
    ann.choose(game="pishti")
    ann.press("Play again")
    ann.press("Start the game")
    ann.press("Start")
    assert len(ben.until(lambda message: message["game"] == "pishti")["view"]["hand"]) == 4


def test_the_waiting_room_keeps_its_code_and_start_in_the_clear_on_every_screen(tab):
    tab.sit_at("knock", "friends", seats=9)
    code = tab.page.locator("#table-code")
    code.evaluate("code => code.textContent = 'WWWW'")
    for size in SCREENS:
        tab.resize(size)
        assert code.evaluate("code => code.scrollWidth <= code.clientWidth"), size
        assert tab.button("Start the game").evaluate(_IN_THE_CLEAR), size


def test_friends_keep_their_clock_and_pace_for_another_game(site, two_friends):
    site.deal(*decks_for([TRIPS, PAIR]))
    ann, ben = two_friends("knock", lives=1, turn_seconds=60, pace="fast")
    ben.press("Knock")
    ann.press("Pass")
    ben.open_results()
    expect(ben.page.locator("#results-title")).to_have_text(f"{ann.name} won")
    ann.open_results()
    ann.page.get_by_text("Change the game or its options").click()
    ann.choose(game="holdem")
    ann.press("Play again")
    options = ann.until(lambda message: message["game"] == "holdem")["options"]
    assert (options["seats"], options["turn_seconds"], options["pace"]) == (2, 60, "fast")
    assert ben.button("Next game").evaluate("button => button.scrollWidth <= button.clientWidth")


def test_talk_in_the_waiting_room_shows_while_its_panel_is_below_the_fold(new_tab):
    ann, ben = new_tab(), new_tab()
    ann.sit_at("holdem", "friends")
    ben.join(ann, "Ben")
    ben.page.get_by_label("Message").fill("Wait for Cem")
    ben.press("Send")
    expect(ann.page.locator("#toasts")).to_contain_text("Wait for Cem")


def test_a_friend_without_a_seat_is_told_so_and_can_join_after_the_end(site, new_tab):
    site.deal(*decks_for([TRIPS, PAIR]))
    ann, ben, cem, dot = (new_tab() for _ in range(4))
    ann.open_table("knock", "friends", seats=2, lives=1)
    ben.follow_invite(ann, "W" * 30)
    cem.page.goto(ann.page.locator("#invite-url").input_value())
    expect(cem.button("Watch")).to_be_in_viewport(ratio=1)
    assert cem.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    cem.take_seat("Cem")
    cem.sees("You will watch this game")
    ann.press("Start the game")
    ben.press("Knock")
    ann.move("Pass")
    dot.page.goto(ann.page.locator("#invite-url").input_value())
    dot.sees("This game is over")
    dot.take_seat("Dot")
    dot.press("Play again")
    assert dot.until(lambda message: message["status"] == "waiting")["seat"] is not None
