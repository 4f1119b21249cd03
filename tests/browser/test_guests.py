import pytest
from playwright.sync_api import expect

from tests.support.audits import violations

pytestmark = pytest.mark.served


def test_a_taken_name_is_told_before_sitting_down(new_tab):
    host, friend, other = (new_tab(reduced_motion="reduce") for _ in range(3))
    host.open_table("holdem", "friends")
    friend.page.goto(host.page.locator("#invite-url").input_value())
    field = friend.page.get_by_label("Your name")
    field.fill(host.name)
    friend.press("Take a seat")
    friend.sees(f"Someone is already called {host.name}.")
    expect(field).to_be_focused()
    suggested = field.input_value()
    expect(friend.button("Take a seat")).to_be_enabled()
    assert (violations(friend), len(host.last["members"])) == ([], 1)
    friend.press("Take a seat")
    friend.until(bool)
    assert friend.name == suggested != host.name

    other.page.goto("/")
    other.page.locator('[data-game="holdem"] [data-way="friends"]').click()
    other.page.get_by_label("Your name").fill(host.name)
    other.press("Open the table")
    expect(other.page.locator("#name-note")).to_be_in_viewport(ratio=1)
    expect(other.button("Open the table")).to_be_in_viewport(ratio=1)
    other.page.keyboard.type("Philippa")
    expect(other.page.locator("#name-note")).to_be_hidden()
    other.press("Open the table")
    other.until(bool)
    assert other.name == "Philippa"


def device_link(tab):
    tab.button("Continue on another device").dblclick()
    field = tab.page.get_by_label("Link for your other device")
    expect(field).to_be_visible()
    assert tab.page.get_by_alt_text("QR code of the link").evaluate(
        "image => image.decode().then(() => true)"
    )
    return field.input_value()


def test_a_guest_watching_their_own_seat_continues_in_it(new_tab):
    ann, phone, laptop = (new_tab(reduced_motion="reduce") for _ in range(3))
    ann.sit_at("holdem", "friends", seats=2)
    phone.follow_invite(ann, "Ben")
    laptop.follow_invite(ann, "Stranger")
    stranger = laptop.name
    ann.press("Start the game")
    hand = phone.until(lambda message: message["view"])["view"]["hand"]
    phone.press("Menu")
    link = device_link(phone)
    assert violations(phone) == []

    laptop.page.goto(link)
    laptop.sees(f"Continue as {phone.name}?")
    assert violations(laptop) == []
    laptop.messages.clear()
    laptop.page.keyboard.press("Tab")
    laptop.tab_to(laptop.button("Continue"))
    laptop.page.keyboard.press("Enter")
    assert laptop.until(bool)["view"]["hand"] == hand
    laptop.page.go_back()
    laptop.sees("The link has done its job")

    ann.page.goto(link)
    ann.sees("This link has been used")
    assert violations(ann) == []
    laptop.page.goto("/me/")
    laptop.press(f"Switch to {stranger}")
    laptop.sees(f"You are {stranger} again")


def test_an_expired_link_is_taken_down_and_another_offered(tab):
    tab.sit_at("knock", "friends")
    tab.page.clock.install()
    tab.page.goto("/me/")
    first = device_link(tab)
    tab.page.clock.fast_forward("10:00")
    tab.sees("That link has expired")
    tab.page.keyboard.press("Enter")
    expect(tab.page.get_by_label("Link for your other device")).not_to_have_value(first)
