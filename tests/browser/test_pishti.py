import pytest
from playwright.sync_api import expect

from tests.support.audits import stays_in_sight
from tests.support.browser import SCREENS, play_by_clicking, tap_a_card
from tests.support.pishti import deck_for

pytestmark = pytest.mark.served


def test_a_deal_against_bots_ends_on_an_itemised_score(tab):
    tab.open_table("pishti", seats=4, target=0, pace="instant")
    tab.sees("Partner")
    scores = play_by_clicking([tab], tap_a_card)["result"]["scores"]
    expect(tab.page.locator(".tally tbody tr")).to_have_count(6)
    expect(tab.page.locator(".tally tfoot td")).to_have_text([str(scores[0]), str(scores[1])])
    stays_in_sight(tab, ".sheet-page", SCREENS)
    word = "won" if scores[0] > scores[1] else "lost"
    expect(tab.page.locator("#results-title")).to_have_text(
        f"Your side {word}, {scores[0]}–{scores[1]}"
    )
    expect(tab.page.locator("#standings .place")).to_have_text(["Won", "Won", "Lost", "Lost"])


def test_friends_become_partners_and_play_to_the_end(new_tab):
    ann, ben = new_tab(), new_tab()
    ann.sit_at("pishti", "friends", seats=4, target=0, pace="instant")
    ben.join(ann, "Ben")
    ben.press("Sit here")
    ben.until(lambda message: message["seat"] == 2)
    ann.press("Start the game")
    places = play_by_clicking([ann, ben], tap_a_card)["result"]["places"]
    assert places[0] == places[2]
    expect(ben.page.locator("#standings li")).to_have_count(4)


def test_buried_cards_show_to_their_taker_alone_and_a_pishti_is_celebrated(site, two_friends):
    site.deal(deck_for("Td 2c Ah 5h", ["5s 7h Jh 9c", "7s Js 3d Kd"]))
    ann, ben = two_friends("pishti")
    ann.press("five of spades")
    expect(ann.page.locator("#dock").get_by_label("ten of diamonds")).to_be_visible()
    ben.press("seven of spades")
    assert "ten of diamonds" not in ben.page.content()
    ann.press("seven of hearts")
    expect(ben.page.locator(".banner")).to_contain_text("Pishti!")
    ben.sees("10 points")


def test_three_play_alone_anticlockwise_and_a_bluff_stays_hidden_until_challenged(site, new_tab):
    site.deal(deck_for("6d 6c 6h 5h", ["5s 2h 3h 4h", "7s 2s 3s 4s", "Td 9c 8c Kc"]))
    ann, ben, cat = (new_tab() for _ in range(3))
    ann.sit_at("pishti", "friends", seats=3, target=0, pace="instant", bluffing=True)
    ben.join(ann, "Ben")
    cat.join(ann, "Cat")
    ann.press("Start the game")
    expect(ann.page.locator('[data-spot^="right"]')).to_contain_text("Ben")
    ann.press("five of spades")
    ben.press("seven of spades")
    cat.button("Claim a pishti").dblclick()
    cat.hears("Tap the card to lay face down.")
    cat.press("ten of diamonds")
    ann.sees("Is it a pishti?")
    assert all("ten of diamonds" not in each.page.content() for each in (ann, ben))
    ann.hears("You may believe it or challenge it.")
    ann.key("k")
    expect(ben.page.locator(".banner")).to_contain_text("A bluff!")
    expect(ben.page.get_by_label("Pile").get_by_label("ten of diamonds")).to_be_visible()
    ann.press("two of hearts")
    ben.press("two of spades")
    cat.press("nine of clubs")
    ann.press("Claim a pishti")
    ann.press("three of hearts")
    ben.button("Believe").dblclick()
    for tab in (ann, ben, cat):
        tab.until(lambda message: "believed" in message["view"])
    scores = play_by_clicking([ann, ben, cat], tap_a_card)["result"]["scores"]
    assert scores[0] >= 30
    expect(ann.page.locator(".tally tfoot td")).to_have_text(list(map(str, scores)))
