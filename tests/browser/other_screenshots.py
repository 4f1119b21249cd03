"""Pictures of the home page and each game's fullest table in Firefox and WebKit, to look over."""

import sys
import tempfile
from pathlib import Path

from games.engine.registry import GAMES
from tests.support.browser import PHONE
from tests.support.other_browsers import BROWSERS
from tests.support.site import Site

STILL = """return [...document.images].every((each) => each.complete || each.loading === "lazy")
  && document.getAnimations().every(({ playState, effect }) =>
    playState !== "running" || effect.getComputedTiming().endTime > 3000)"""
DRAWN = "return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def pages(window, url):
    window.visit(url)
    yield "home"
    for key, game in GAMES.items():
        window.open_table(url, key, seats=game.seat_counts[-1], pace="instant")
        window.sees(':is(#controls button, .pick)[aria-disabled="false"]')
        yield key


def photograph(window, stem):
    for size in (1440, 900), PHONE:
        window.resize(size)
        window.until(lambda: window.run(STILL), "the page to be still")
        window.run(DRAWN)
        window.driver.save_screenshot(f"{stem}-{size[0]}.png")


def main(folder):
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as data, Site(Path(data)) as site:
        site.serve()
        for name, launch in BROWSERS.items():
            site.deal()
            with tempfile.TemporaryDirectory() as home, launch(Path(home)) as window:
                for page in pages(window, site.url):
                    photograph(window, folder / f"{name}-{page}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
