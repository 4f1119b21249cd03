import pytest
from playwright.sync_api import expect

from games.engine.registry import GAMES
from tests.support.browser import SCREENS

pytestmark = pytest.mark.served

FAULTS = """() => {
  const boxes = (selector) => [...document.querySelectorAll(selector)]
    .filter((each) => each.checkVisibility())
    .map((each) => [each.ariaLabel ?? each.textContent, each.getBoundingClientRect()]);
  const faults = [];
  for (const part of [document.documentElement, document.querySelector("main")]) {
    if (part.scrollHeight > part.clientHeight || part.scrollWidth > part.clientWidth) {
      faults.push("the page scrolls");
    }
  }
  const parts = boxes(".plate, :is(.centre, [data-spot=bottom]) .cards playing-card");
  for (const [name, box] of [...parts, ...boxes("#dock button")]) {
    if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight) {
      faults.push(`${name} is off the screen`);
    }
  }
  for (const [name, box] of boxes(".plate")) {
    for (const [other, next] of parts) {
      const across = Math.min(box.right, next.right) - Math.max(box.left, next.left);
      const down = Math.min(box.bottom, next.bottom) - Math.max(box.top, next.top);
      if (name !== other && across > 1 && down > 1) faults.push(`${name} covers ${other}`);
    }
  }
  for (const [name, box] of boxes("#dock button, .bar button")) {
    if (Math.min(box.width, box.height) < 43.5) faults.push(`${name} is under 44 px`);
  }
  return faults;
}"""


@pytest.mark.parametrize(
    ("game", "seats"), [(key, seats) for key, game in GAMES.items() for seats in game.seat_counts]
)
def test_the_table_fits_every_screen(new_tab, game, seats):
    tab = new_tab(reduced_motion="reduce")
    tab.open_table(game, seats=seats, pace="instant")
    tab.until(lambda message: message["legal"] and not message["between_hands"])
    tab.page.locator(".seat.to-act[data-spot=bottom]").wait_for()
    for size in SCREENS:
        tab.resize(size)
        assert tab.page.evaluate(FAULTS) == [], size


def test_the_rules_are_one_tap_away(tab):
    tab.open_table("knock")
    tab.press("Rules")
    expect(tab.page.locator("#rules .ranking li")).to_have_count(11)
    expect(tab.page.locator("#rules playing-card svg").first).to_be_visible()
