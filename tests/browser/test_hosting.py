"""Setting a poker night up, and running it from the menu."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.audits import violations

pytestmark = pytest.mark.served

#: axe takes a target that is half scrolled away for a small one.
_LONG_PHONE = (360, 1400)
_SMALLEST_TARGET = """(radios) => Math.min(...radios.flatMap((radio) => {
  const { width, height } = radio.getBoundingClientRect();
  return [width, height];
}))"""
_WORDS = """async ([typed, minutes]) => {
  const from = (name) => import(new URL(`${name}.js`, document.scripts[0].src));
  const { readFigure } = await from("lib/words");
  const { lengthOf } = await from("options/structure");
  return [
    typed.map((text) => String(readFigure(text))),
    minutes.map((each) => lengthOf({ minutes: { 6: each } }, { seats: 6 })),
  ];
}"""


def test_house_rules_are_folded_checked_and_remembered(new_tab):
    tab = new_tab(size=_LONG_PHONE, reduced_motion="reduce")
    tab.page.goto("/")
    full_width = "\uff11\uff15\uff10\uff10"
    figures = dict.fromkeys(["1,500", "1 500", "1.500", " 1500 ", "1’500", full_width], "1500")
    figures |= dict.fromkeys(["15.00", "1,5", "0.500", "-5", "1e3", "lots"], "NaN")
    lengths = {2: "5 minutes", 52: "50 minutes", 64: "an hour", 93: "1½ hours", 170: "3 hours"}
    assert tab.page.evaluate(_WORDS, [list(figures), list(lengths)]) == [
        list(figures.values()),
        [f"About {length} for six" for length in lengths.values()],
    ]

    tab.page.locator('[data-game="holdem"] [data-way="options"]').click()
    form = tab.page.locator("#setup-options")
    expect(form.locator("fieldset:visible")).to_have_count(4)
    assert tab.option("seats").evaluate_all(_SMALLEST_TARGET) >= 44
    tab.choose(seats=3)
    expect(form.locator("output")).to_contain_text("for three")
    tab.choose(blinds="timed", level_minutes=61)
    expect(form.locator("output")).to_have_text("Custom")
    expect(tab.option("straddle")).to_have_count(0)
    tab.press("Deal")
    tab.sees("Type a whole number from 1 to 60.")
    assert violations(tab) == []
    tab.choose(level_minutes=5, small_blind="1.000")
    tab.press("Deal")
    tab.sees("The starting chips must cover the big blind")
    tab.choose(stack="50 000")
    tab.press("Deal")
    chosen = {"blinds": "timed", "level_minutes": 5, "small_blind": 1000, "stack": 50_000}
    assert chosen.items() <= tab.until(bool)["options"].items()

    key = "parlour.options.holdem.practice"
    remembered = json.loads(tab.page.evaluate("key => localStorage[key]", key))
    assert chosen.items() <= remembered.items()
    tab.page.goto("/")
    unplayable = json.dumps(remembered | {"stack": 5})
    tab.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, unplayable])
    tab.messages.clear()
    tab.page.locator('[data-game="holdem"] [data-way="practice"]').click()
    options = tab.until(lambda message: message["view"])["options"]
    assert (options["seats"], options["blinds"], "stack" in options) == (3, "normal", False)


def test_a_host_sets_up_a_ring_game_runs_it_and_hands_it_over(new_tab):
    ann, ben = (new_tab(size=_LONG_PHONE, reduced_motion="reduce") for _ in range(2))
    ann.open_table("holdem", "friends", seats=5, format="ring", straddle=True)
    ann.sees("4 seats stay free")
    ann.sees("It takes two")
    expect(ann.button("Start the game")).to_be_disabled()
    ann.press("Seat a bot")

    ann.choose(small_blind="1,00")
    ben.follow_invite(ann, "Ben")
    ann.sees("2 seats stay free")
    ann.page.keyboard.type("0")
    ann.press("Start the game")
    expect(ann.page.locator("#waiting-error")).to_contain_text("must cover the big blind")
    expect(ben.page.locator("#waiting-summary")).to_contain_text("Small blind10Straddle")
    assert violations(ben) == []
    ann.choose(stack="80.000")
    # As on a phone, where a tap on a button leaves the focus in the field.
    ann.button("Start the game").dispatch_event("click")
    options = ann.until(lambda message: message["view"])["options"]
    assert (options["small_blind"], options["stack"]) == (1000, 80_000)

    ben.press("Menu")
    expect(ben.button("Pause")).to_be_hidden()
    ben.page.get_by_role("switch", name="Straddle").check()
    ben.press("Sit out")
    ann.press("Menu")
    expect(ann.page.locator("#menu-people li", has_text=ben.name)).to_contain_text("Sitting out")
    ann.choose(turn_seconds=60)
    ann.press("Seat a bot")
    ann.until(lambda message: len(message["members"]) == 4)
    assert violations(ann) == []
    ann.press("Pause")
    paused = ben.until(lambda message: message["status"] == "paused")
    assert (paused["options"]["turn_seconds"], paused["options"]["absent"]) == (60, "stand_in")
    assert [each["name"] for each in paused["members"] if each["straddles"]] == [ben.name]
    ann.press("Menu")
    ann.press("Hand over the table")
    ann.press(f"Choose: {ben.name}")

    ben.press("Menu")
    ben.press(f"Remove {ann.name}")
    ben.sees(
        "They leave with their chips, and the ledger keeps what they won or lost. They are shut"
    )
    ben.press("Cancel")
    ben.page.locator("#resume").click()
    ann.press("Menu")
    ann.press("Stand up")
    ann.page.get_by_role("alertdialog").get_by_role("button", name="Stand up").click()
    ann.until(lambda message: message["seat"] is None)
    ben.press("Menu")
    ben.press("End the game")
    ben.page.get_by_role("alertdialog").get_by_role("button", name="End the game").click()
    ben.until(lambda message: message["last_hand"] or message["result"])
