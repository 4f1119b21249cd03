"""Redraws the home-screen icons and the invites' previews: `python -m tests.browser.artwork`.

Given games' keys, it draws only their previews.
"""

import sys

from games.engine.registry import GAMES
from tests.browser.screenshots import studio
from tests.support.browser import Tab
from tests.support.needs import ROOT

IMAGES = ROOT / "static" / "img"

# Both pictures keep to the middle, since launchers crop to a circle and chat apps to a square.
STYLE = """
  body { display: grid; place-content: center; place-items: center; gap: 40px; height: 100vh;
         background: radial-gradient(at 50% 42%, var(--felt-lit), var(--felt-edge) 85%) }
  body > :not(.sprites, .shown) { display: none }
  img.shown { width: 72vw; height: auto }
  .fan { --card: 210px }
  h2 { color: var(--brass-bright); font-size: 76px }
"""
SHOW = """(parts) => {
  for (const part of parts) part.classList.add("shown");
  document.body.className = "";
  document.body.append(...parts);
}"""


def pose(tab, size, selector):
    """Show nothing but these parts of the home page."""
    tab.resize(size)
    tab.page.goto("/")
    tab.page.add_style_tag(content=STYLE)
    tab.page.locator(selector).evaluate_all(SHOW)


def main(games):
    with studio() as (site, browser):
        tab = Tab(browser.new_context(base_url=site.url, bypass_csp=True))
        for side in () if games else (180, 192, 512):
            pose(tab, (side, side), ".wordmark img")
            tab.page.screenshot(
                path=IMAGES / "icons" / f"{side}.png", style="body { background: var(--room) }"
            )
        for game in games or GAMES:
            pose(tab, (1200, 630), f'[data-game="{game}"] :is(.fan, h2)')
            tab.page.screenshot(path=IMAGES / "previews" / f"{game}.jpg", quality=85)


if __name__ == "__main__":
    main(sys.argv[1:])
