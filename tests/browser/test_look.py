"""What the table shows without words: chips, faces, heaps and large cards."""

import pytest
from playwright.sync_api import expect

from games.engine.holdem.bots.styles import STYLES
from games.engine.registry import GAMES
from games.tables.timing.thinking import character_of
from tests.support import pishti
from tests.support.audits import layout_faults, violations
from tests.support.browser import PHONE, PHONE_SIDEWAYS
from tests.support.company import Company

pytestmark = pytest.mark.served

FROM_HOLDEM = """(name) => import(new URL(`../games/holdem/${name}.js`,
  document.querySelector('script[src*="table/main"]').src))"""


@pytest.fixture
def tab(new_tab):
    return new_tab(reduced_motion="reduce")


def test_a_greater_bet_is_never_fewer_chips_nor_a_stack_worth_more_than_its_bet(tab):
    tab.sit_at("holdem", seats=2)
    expect(tab.page.locator(".bet .chip-stack")).to_have_count(2)
    module = tab.page.evaluate_handle(FROM_HOLDEM, "stack")
    amounts = [*range(1, 3000, 7), 99_999, 10**7]
    stacks = module.evaluate(
        "({ chipsFor }, all) => all.map((each) => chipsFor(each, 20))", amounts
    )
    heights = [len(chips) for chips in stacks]
    assert heights == sorted(heights)
    assert (heights[0], heights[-1]) == (1, 20)
    assert all(sum(chips) <= amount for chips, amount in zip(stacks, amounts, strict=True))


def test_what_is_said_of_a_bot_is_how_it_plays(tab):
    (bot,) = (each for each in tab.sit_at("holdem", seats=2)["members"] if each["bot"])
    module = tab.page.evaluate_handle(FROM_HOLDEM, "manner")
    said = [module.evaluate("({ manner }, at) => manner(at).text", at) for at in range(len(STYLES))]
    for text, style in zip(said, STYLES, strict=True):
        assert ("many hands" in text) == (style.looseness > 0)
        assert ("few hands" in text or "with care" in text) == (style.looseness < 0)
        assert ("quick to raise" in text) == (style.boldness > 0)
        assert ("slow to raise" in text or "sooner call" in text) == (style.boldness < 0)

    tab.press(f"About {bot['name']}")
    panel = tab.page.get_by_role("dialog", name=bot["name"])
    expect(panel).to_contain_text(said[character_of(bot["name"]) % len(STYLES)])
    assert violations(tab) == []


def test_a_pishti_lies_crosswise_under_the_captures_and_shows_no_face(site, tab):
    site.deal(pishti.deck_for("Td 2c Ah 5h", ["5s 7h Jd 9c", "7s Js 3d Kd"]))
    with Company(site, tab, "pishti", 2, pace="instant") as friend:
        tab.move("five of spades")
        friend.play({"kind": "play", "card": "7s"})
        tab.move("seven of hearts")
    captures = tab.page.get_by_role("img", name="7 cards taken · Points from pishtis: 10")
    expect(captures.locator("i")).to_have_count(1)
    expect(captures.locator("[card]")).to_have_count(0)


@pytest.mark.parametrize("game", GAMES)
def test_large_cards_are_larger_and_fit_the_fullest_table(tab, game):
    tab.sit_at(game, seats=max(GAMES[game].seat_counts), pace="instant")
    tab.page.locator(".seat.to-act[data-spot=bottom]").wait_for()
    card = tab.page.locator("[data-part=hand] playing-card").first
    usual = card.evaluate("card => card.offsetWidth")
    tab.press("Menu")
    tab.press("Settings")
    tab.page.get_by_label("Large cards").check()
    tab.key("Escape", "Escape")
    assert card.evaluate("card => card.offsetWidth") > 1.1 * usual
    expect(card.locator(".small-face")).to_be_visible()
    assert layout_faults(tab, [PHONE, PHONE_SIDEWAYS]) == []
