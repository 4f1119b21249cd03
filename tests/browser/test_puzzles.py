import re

import pytest
from playwright.sync_api import expect

from tests.support import holdem
from tests.support.audits import violations
from tests.support.puzzles import answer_to, puzzles_of

pytestmark = pytest.mark.served


def pick(tab, card):
    tab.page.locator(f'.pick:has([card="{card}"])').click()


def make(tab, action):
    if action["kind"] == "play":
        pick(tab, action["card"])
    elif action["kind"] == "swap_one":
        pick(tab, action["give"]), pick(tab, action["take"])
        tab.press("Swap")
    else:
        tab.press(re.compile(f"^{action['kind']}", re.IGNORECASE))


@pytest.mark.parametrize(
    ("game", "kind"), [("holdem", "call"), ("knock", "swap_one"), ("pishti", "play")]
)
def test_a_puzzle_is_solved_and_the_next_comes(new_tab, game, kind):
    puzzle = next(each for each in puzzles_of(game) if answer_to(each)["kind"] == kind)
    tab = new_tab(reduced_motion="reduce")
    tab.page.goto(f"/puzzles/{game}/{puzzle.id}/")
    tab.sees("Find the best move")
    assert violations(tab) == []
    make(tab, answer_to(puzzle))
    tab.sees("Your rating rises by")
    tab.hears("Best:")
    expect(tab.page.locator(".option-values .right[aria-current]")).to_contain_text("You")
    assert violations(tab) == []

    tab.press("Why?")
    tab.sees("What the figures count")
    tab.page.keyboard.press("Escape")
    tab.page.get_by_role("button", name="Next puzzle").dblclick()
    tab.sees("Find the best move")
    assert puzzle.id not in tab.page.url
    tab.press(re.compile("Choose puzzles"))
    tab.sees("You have solved 1 of 1 puzzle")


def test_from_the_home_page_to_a_theme_that_a_reload_keeps(new_tab):
    tab = new_tab(reduced_motion="reduce")
    tab.page.goto("/")
    tab.page.get_by_role("link", name="Pishti puzzles").click()
    tab.sees("Find the best move")
    tab.press(re.compile("Choose puzzles"))
    tab.page.get_by_label("Theme").select_option("Holding a jack")
    tab.page.get_by_label("Hard").check()
    tab.press("Find a puzzle")
    tab.sees("Holding a jack · Hard")

    tab.page.reload()
    puzzle = next(each for each in puzzles_of("pishti") if each.id in tab.page.url)
    make(tab, answer_to(puzzle, right=False))
    tab.sees("Not the best move")
    tab.press("Next puzzle")
    tab.sees("Holding a jack · Hard")


def test_a_mistake_is_tried_again_from_the_review(site, two_friends):
    site.deal(holdem.deck_for(["As Ah", "7d 2c"], "Qs Js Ts 2d 3c"))
    ann, ben = two_friends("holdem")
    ann.move("Fold")
    ben.press("Menu"), ben.press("Leave this game"), ben.press("Leave")
    ann.until(lambda message: message["result"])
    ann.page.goto(f"{ann.page.url}review/")
    ann.page.get_by_role("link", name="Try again").click()
    ann.sees("From your own game")
    ann.press(re.compile("^Raise to"))
    ann.sees("That’s right")
    ann.press("Back to the review")
    ann.sees("The coach")
