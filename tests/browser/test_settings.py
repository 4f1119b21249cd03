import pytest
from playwright.sync_api import expect

from tests.support import knock, pishti

pytestmark = pytest.mark.served

NOTE_GAINS = """
  window.gains = [];
  window.GainNode = class extends GainNode {
    constructor(audio, options) { super(audio, options); gains.push(options.gain); }
  };
"""


def test_settings_made_on_the_home_page_hold_at_the_table(site, tab):
    site.deal(pishti.deck_for("Td 2c Ah 5h", ["5s 7h Jd 9c", "7s Js 3d Kd"]))
    tab.page.goto("/")
    tab.press("Settings")
    tab.page.get_by_label("Four-colour deck").check()
    tab.page.get_by_label("Reduce motion").check()
    tab.page.get_by_label("By rank").check()
    tab.open_table("pishti")
    hand = tab.page.locator(".pick playing-card")
    expect(hand).to_have_count(4)
    assert tab.page.evaluate("document.getAnimations()") == []
    faces = "cards => cards.map(card => card.card).join(' ')"
    assert hand.evaluate_all(faces) == "Jd 9c 7h 5s"
    assert len(set(hand.evaluate_all("all => all.map(each => getComputedStyle(each).color)"))) == 4

    tab.press("Menu")
    tab.press("Settings")
    tab.page.get_by_label("By suit").check()
    assert hand.evaluate_all(faces) == "5s 7h 9c Jd"
    tab.key("Escape", "Escape", "4")
    tab.hears("You played jack of diamonds")


def test_motion_follows_the_device_until_the_player_chooses(new_tab):
    tab = new_tab(reduced_motion="reduce")
    tab.page.goto("/")
    tab.press("Settings")
    expect(tab.page.get_by_role("dialog")).to_have_css("animation-name", "none")
    tab.page.get_by_label("Reduce motion").uncheck()
    expect(tab.page.get_by_role("dialog")).to_have_css("animation-name", "rise")


def test_the_volume_scales_the_sound_and_the_switch_silences_it(tab):
    tab.page.add_init_script(NOTE_GAINS)
    tab.page.goto("/")
    tab.press("Settings")
    volume = tab.page.get_by_label("Volume")

    def sounds_at_half():
        volume.fill("40")
        volume.fill("50")
        return 0.25 in tab.page.evaluate("gains.splice(0)")

    # The browser takes a moment to open its audio.
    assert any(sounds_at_half() for _ in range(200))
    tab.page.get_by_role("switch", name="Sound").uncheck()
    assert not sounds_at_half()


def test_a_big_move_is_confirmed_by_those_who_ask_for_that(site, two_friends):
    site.deal(*knock.decks_for([knock.TRIPS, knock.PAIR]))
    ann, ben = two_friends("knock")
    ben.press("Menu")
    ben.press("Settings")
    ben.page.get_by_label("Confirm big moves").check()
    ben.key("Escape", "Escape")
    ben.press("Knock")
    ben.press("Go back")
    assert ben.move("Pass")["view"]["knocker"] is None
    ann.press("Pass")
    ben.press("Knock")
    ben.page.get_by_role("alertdialog").get_by_role("button", name="Knock").click()
    ann.sees("Your last turn.")
