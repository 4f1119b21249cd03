import pytest
from playwright.sync_api import expect

from tests.support.audits import violations
from tests.support.browser import go_all_in, play_by_clicking

pytestmark = pytest.mark.served

_WAKE_LOCK = """
  window.held = 0;
  const request = async () => (held++, { release: async () => held-- });
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
"""
#: Loses whatever the page sends, or whatever it is sent, while `losing` says so.
_LOSSY = """
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (text) {
    if (window.losing !== "the line") send.call(this, text);
    if (!window.losing || !text.includes('"chat"')) return;
    window.losing = undefined;
    this.onmessage = null;
    this.close();
  };
"""


def fold(tab):
    tab.page.locator(".moves button").first.click()
    if "check" in [action["kind"] for action in tab.last["legal"]]:
        tab.page.get_by_role("alertdialog").get_by_role("button").first.click()


def test_the_screen_stays_awake_while_the_table_is_live(tab):
    tab.context.add_init_script(_WAKE_LOCK)
    tab.sit_at("holdem", seats=2)
    tab.page.wait_for_function("() => held === 1")
    tab.press("Menu")
    tab.press("Pause")
    tab.page.wait_for_function("() => held === 0")
    tab.press("Resume")
    tab.page.wait_for_function("() => held === 1")


@pytest.mark.parametrize("lost", ["the line", "the answer"])
def test_a_line_sent_as_the_connection_drops_is_said_once(new_tab, lost):
    ann = new_tab()
    ann.context.add_init_script(_LOSSY)
    ann.sit_at("holdem", "friends")
    ann.page.evaluate("lost => { window.losing = lost }", lost)
    for text in ("Anyone there?", "Hello"):
        ann.page.get_by_label("Message").fill(text)
        ann.press("Send")
        expect(ann.page.locator("#log-lines")).to_contain_text(text)
    ann.page.reload()
    expect(ann.page.locator("#log-lines .said")).to_have_count(2)


def test_starting_without_someone_asks_first_and_removing_says_what_happens(new_tab):
    ann, ben = new_tab(), new_tab()
    ann.open_table("holdem", "friends", seats=2)
    ben.join(ann, "Ben")
    name = ben.name
    ben.page.goto("about:blank")
    ann.sees("Away")
    ann.press("Start the game")
    ann.sees(f"Start without {name}?")
    ann.sees("The table will wait at their turn")
    ann.press("Start")
    ann.until(lambda message: message["view"])
    ann.press("Menu")
    ann.press(f"Remove {name}")
    ann.sees("They take the worst place still open")
    ann.sees("they could return as a new guest")


def test_a_watcher_sits_down_in_the_waiting_room_and_gets_up_again(new_tab):
    ann, ben = new_tab(), new_tab(reduced_motion="reduce")
    ann.sit_at("holdem", "friends", seats=2)
    ben.page.goto(ann.page.locator("#invite-url").input_value())
    ben.press("Watch")
    ann.sees("Only watching")
    ben.sees("You will watch this game")
    assert violations(ben) == []
    ben.press("Sit here")
    ben.until(lambda message: message["seat"] == 1)
    ben.page.get_by_role("switch", name="Only watch").check()
    ben.until(lambda message: message["seat"] is None)


def test_the_host_hands_on_a_dead_phones_seat_and_the_replay_knows_who_was_who(
    two_friends, new_tab
):
    ann, phone = two_friends("holdem", pace="fast")
    gone, laptop = phone.name, new_tab(reduced_motion="reduce")
    phone.page.goto("about:blank")
    laptop.follow_invite(ann, "Laptop")
    ann.press("Menu")
    ann.press(f"Hand on {gone}’s seat")
    assert violations(ann) == []
    ann.press(f"Choose: {laptop.name}")
    laptop.sees(f"You will have {gone}’s seat")
    ann.page.keyboard.press("Escape")
    play_by_clicking([ann], fold, lambda message: message["view"]["hand_no"] == 2)
    own = laptop.page.locator('[data-seat="1"][data-spot="bottom"] [card]')
    expect(own).to_have_count(2)
    play_by_clicking([laptop, ann], go_all_in)

    laptop.page.goto(f"{laptop.page.url}replay/")
    expect(laptop.page.locator('[data-seat="1"] .seat-title')).to_contain_text(gone)
    expect(laptop.page.locator("#scene [card]")).to_have_count(0)
    laptop.page.locator("#hand-on").click()
    expect(own).to_have_count(2)
    expect(laptop.page.locator('[data-seat="1"] .seat-title')).to_contain_text(laptop.name)
