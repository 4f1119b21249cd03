import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.served


def test_the_language_changes_at_a_table_and_nothing_is_lost(tab):
    tab.sit_at("pishti", "friends")
    page, address = tab.page, tab.page.url
    chat = page.locator("#chat-text")
    chat.evaluate("field => { field.value = 'iyi oyunlar' }")
    for name, code in [("Türkçe", "tr"), ("English", "en-gb")]:
        page.locator("[data-opens=menu]").click()
        page.locator("#menu [data-open-settings]").click()
        page.get_by_label(name).click()
        expect(page.locator("html")).to_have_attribute("lang", code)
        expect(chat).to_have_value("iyi oyunlar")
    expect(page.locator("#invite-url")).to_be_visible()
    assert page.url == address
