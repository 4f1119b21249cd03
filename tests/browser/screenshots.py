"""Redraws the README's picture: `make screenshots`."""

import base64
import tempfile
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from games.engine.registry import GAMES
from tests.support import holdem, knock, pishti
from tests.support.browser import Tab, launch
from tests.support.needs import ROOT
from tests.support.site import Site

SIZE = (380, 720)


def my_turn(tab, after=0):
    return tab.until(lambda message: message["legal"] and message["turn"] > after)


def holdem_flop(site, tab):
    site.deal(holdem.deck_for(["Kh Qh", "9c 9d", "As Jd", "7c 2d", "8s 3d", "4c 9h"], "Kc Jh 5h"))
    tab.open_table("holdem", bots="easy", pace="instant")
    message = my_turn(tab)
    while not message["view"]["board"]:
        tab.page.locator(".moves .calm").click()
        message = my_turn(tab, message["turn"])


def knock_swap(site, tab):
    # The first three keep their pairs, and the last takes the board and leaves a queen.
    others = ["Td Th 7c 5s 3d", "As Ad 9s 6c 2h", "Kh Kd 7d 5c 3h", "Qc Jc 9h 6s 4d"]
    site.deal(*knock.decks_for(["Qs Qh 8d 8s 3s", *others], "Ks Jd 8c 4h 2d"))
    tab.open_table("knock", seats=5, bots="normal", pace="instant")
    tab.press("three of spades")
    tab.press("queen of clubs")


def pishti_pile(site, tab):
    hands = ["4s Jh Td Ks", "7s 7c 7h 7d", "8c 8d 8h 8s", "Kc Kd Kh Qs"]
    site.deal(pishti.deck_for("2c 3c 4c 5h", hands))
    tab.open_table("pishti", seats=4, bots="hard", pace="instant")
    tab.press("four of spades")
    my_turn(tab, 1)


@contextmanager
def studio():
    """A site of its own, and a browser."""
    with (
        tempfile.TemporaryDirectory() as folder,
        Site(Path(folder)) as site,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        yield site.serve(), browser


def main():
    with studio() as (site, browser):
        pictures = ""
        for scene in (holdem_flop, knock_swap, pishti_pile):
            tab = Tab(browser.new_context(base_url=site.url), SIZE, reduced_motion="reduce")
            for game in GAMES:
                tab.context.add_init_script(f"localStorage['parlour.lessonOffered.{game}'] = true")
            scene(site, tab)
            tab.page.wait_for_load_state("networkidle")
            data = base64.b64encode(tab.page.screenshot()).decode()
            pictures += f'<img style="border-radius: 18px" src="data:image/png;base64,{data}">'
        page = browser.new_page(viewport={"width": 3 * SIZE[0] + 32, "height": SIZE[1]})
        page.set_content(
            f'<body style="margin: 0; background: black; display: flex; gap: 16px">{pictures}'
        )
        page.screenshot(path=ROOT / "docs" / "tables.jpg", quality=88)


if __name__ == "__main__":
    main()
