import pytest
from playwright.sync_api import expect

from tests.support.audits import stays_in_sight
from tests.support.browser import PHONE_SIDEWAYS, SCREENS, play_by_clicking
from tests.support.knock import NOTHING, PAIR, ROYAL, TRIPS, decks_for

pytestmark = pytest.mark.served


def swap_then_knock(tab):
    kinds = {action["kind"] for action in tab.last["legal"]}
    if "swap_one" in kinds and tab.last["view"]["orbit"] < 3:
        tab.page.locator("[data-spot=bottom] .pick").last.click()
        tab.page.locator(".board .pick").first.click()
        tab.press("Swap")
    elif "swap_one" in kinds:
        tab.press("Knock" if "knock" in kinds else "Stand")
    else:
        tab.press("Pass")


def test_a_game_against_bots_to_its_end(tab):
    tab.open_table("knock", seats=3, lives=2, pace="instant")
    play_by_clicking([tab], swap_then_knock)
    expect(tab.page.locator("#standings li")).to_have_count(3)


def test_the_results_say_why_bots_share_first_place_and_bring_the_options_into_sight(site, new_tab):
    site.deal(*decks_for([NOTHING, TRIPS, PAIR]))
    tab = new_tab(size=PHONE_SIDEWAYS)
    tab.sit_at("knock", seats=3, lives=1, pace="instant")
    play_by_clicking([tab], lambda tab: tab.key("c"))
    stays_in_sight(tab, ".sheet-page", SCREENS)
    tab.resize(PHONE_SIDEWAYS)
    tab.sees("Only bots were left in")
    tab.page.get_by_text("Change the game or its options").click()
    expect(tab.page.locator("#next-options fieldset").first).to_be_in_viewport(ratio=1)


def test_a_game_with_a_friend_to_its_end(site, two_friends):
    site.deal(*decks_for([TRIPS, PAIR]))
    ann, ben = two_friends("knock", lives=1)
    expect(ben.page.locator("#log-lines")).to_contain_text("The draw for seats")
    ben.press("Pass")
    ann.press("Pass")
    ben.press("five of clubs")
    ben.press("ace of clubs")
    ben.sees("Pair of nines after this swap")
    ben.press("Swap")
    ann.press("Knock")
    ben.sees("Your last turn.")
    expect(ben.button("Knock")).to_be_disabled()
    ben.press("Stand")
    expect(ann.page.locator(".showdown .loser")).to_contain_text(ben.name)
    ann.open_results()
    ann.sees("You won!")


def test_lives_in_the_centre_star_the_wild_cards(site, two_friends):
    _, second = decks_for(["2s 2d 9c 6d 4h", PAIR])
    site.deal(*decks_for([TRIPS, NOTHING]), second)
    ann, ben = two_friends("knock")
    ben.press("Knock")
    ann.press("Pass")
    ann.sees("A failed knock. Twos are wild next.")
    for tab in (ann, ben):
        tab.press("Next hand")
    expect(ben.page.locator("[data-spot=bottom] [wild]")).to_have_count(2)
    ben.sees("Three nines")


def test_going_nuclear(site, two_friends):
    site.deal(*decks_for(["9s 9h Qd 5c 3d", ROYAL]))
    ann, ben = two_friends("knock")
    ben.press("Go Nuclear")
    expect(ann.page.locator(".nuclear")).to_contain_text("Royal flush")
    expect(ann.page.locator(".nuclear").get_by_label("2 lives")).to_be_visible()


def test_a_showdown_of_nine_fits_a_phone_either_way_up(new_tab):
    tab = new_tab(reduced_motion="reduce")
    tab.sit_at("knock", seats=9, pace="normal")
    play_by_clicking([tab], swap_then_knock, lambda message: message["between_hands"])
    rows = tab.page.locator(".showdown li")
    expect(rows).to_have_count(9)
    for size in [(360, 640), (640, 360)]:
        tab.resize(size)
        for row in rows.all():
            expect(row).to_be_in_viewport(ratio=0.99)
