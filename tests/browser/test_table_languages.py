"""One table, read in two languages."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.served

_READ_JSON = """async (text) => {
  const { src } = document.querySelector("[src$='table/main.js']");
  const { readJson } = await import(new URL("../lib/words.js", src));
  return readJson(text);
}"""


def test_a_quick_phrase_travels_in_english_and_is_read_in_each_language(new_tab):
    ann, can = new_tab(), new_tab(locale="tr-TR")
    ann.sit_at("pishti", "friends", seats=2)
    can.join(ann, "Can")
    can.press("Merhaba!")
    expect(ann.page.locator("#log-lines")).to_contain_text("Hello!")
    expect(can.page.locator("#log-lines")).to_contain_text("Merhaba!")

    ann.press("Start the game")
    can.until(lambda message: message["view"])
    ann.page.locator("#open-log").click()
    ann.press("Hello!")
    expect(can.page.locator(".bubble")).to_have_text("Merhaba!")
    can.hears("diyor ki: Merhaba!")

    sent = '{"name": "Deleted player", "text": "Deleted player"}'
    read = {"name": "Silinmiş oyuncu", "text": "Deleted player"}
    assert can.page.evaluate(_READ_JSON, sent) == read


def test_shortcuts_go_by_the_letter_on_turkish_keyboards(tab):
    tab.sit_at("pishti", pace="instant")
    tab.until(lambda message: message["legal"])
    tab.hears("Your turn.")
    hint = tab.page.locator("#hint")

    def strike(key, code):
        tab.page.dispatch_event("body", "keydown", {"key": key, "code": code})

    # Where the Q and F layouts have them.
    for key, code in [("i", "Quote"), ("İ", "Quote"), ("\u0131", "KeyR"), ("I", "KeyR")]:
        strike(key, code)
        expect(hint).to_be_visible()
        tab.key("Escape")
        expect(hint).to_be_hidden()

    before = len(tab.heard)
    strike("ş", "KeyL")
    strike("\u0435", "KeyT")
    assert tab.heard[before:] == ["Your turn."], "only another alphabet goes by the key's place"
