"""A short game of each kind on a phone's screen, in the engines of Firefox and Safari."""

import pytest

from games.engine.registry import GAMES
from tests.support.browser import PHONE
from tests.support.fault_noting import FAULTY, take_faults
from tests.support.holdem import deck_for
from tests.support.other_browsers import BROWSERS
from tests.support.relay import Relay
from tests.support.site import Site

pytestmark = pytest.mark.served

#: Taps are ignored while a move is on its way, and just after the buttons change.
READY = "body:not(:has(#dock.held, #dock.settling))"
OPEN = '[aria-disabled="false"]'
CALL, STAND, CARD = f".moves .calm{OPEN}", f"[data-part=keep]{OPEN}", f".pick{OPEN}"
#: Its options, a first move that cannot end it, and what to tap from then on.
SHORT_GAMES = {
    "holdem": ({"seats": 2, "blinds": "fast"}, CALL, [".sizes button", f".moves {OPEN}"]),
    "knock": (
        {"seats": 2, "lives": 1},
        STAND,
        [f"[data-spot=bottom] {CARD}", f".board {CARD}", f"[data-part=swap]{OPEN}", STAND],
    ),
    "pishti": ({"seats": 4, "target": 0}, CARD, [CARD]),
}
#: The bot will not fold these, so one hand settles it.
DECKS = {"holdem": [deck_for(["7c 2d", "As Ad"], "Ac Kd 9h 5s 3h")]}
SCROLLS = """const { scrollWidth, scrollHeight } = document.documentElement;
  return scrollWidth > innerWidth || scrollHeight > innerHeight"""
LOAD = "document.head.appendChild(document.createElement('script')).src = arguments[0]"


@pytest.fixture(scope="module")
def running_site(tmp_path_factory):
    patches = "tests.support.fault_noting"
    with Site(tmp_path_factory.mktemp("site"), TEST_PATCHES=patches) as site:
        yield site.serve()


@pytest.fixture(
    scope="module",
    params=[pytest.param(name, marks=pytest.mark.xdist_group(name)) for name in BROWSERS],
)
def window(request, tmp_path_factory):
    with BROWSERS[request.param](tmp_path_factory.mktemp(request.param)) as window:
        window.resize(PHONE)
        yield window


@pytest.fixture
def line(site, window):
    with Relay(site) as relay:
        yield relay
        faults = take_faults(window)
        window.driver.get("about:blank")
    assert faults == []


def play(window, taps, until):
    def tap_what_is_on_offer():
        for selector in [*taps, f"#prompt .primary{OPEN}"]:
            if until():
                return True
            window.tap_if_shown(f"{READY} {selector}")
        return False

    window.until(tap_what_is_on_offer, f"the game to go on by {taps}")


def logged(window):
    return window.run(
        "return [...document.querySelectorAll('#log-lines li')].map((each) => each.textContent)"
    )


def connection_becomes(window, state):
    script = "return document.getElementById('connection').dataset.state"
    window.until(lambda: window.run(script) == state, f"a connection that is {state}")


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_played_to_its_end_through_a_cut_line(site, window, line, game):
    options, first_move, later_moves = SHORT_GAMES[game]
    site.deal(*DECKS.get(game, []))
    window.open_table(line.url, game, pace="instant", **options)
    window.sees(f"{READY} {first_move}")
    assert not window.run(SCROLLS)
    dealt = logged(window)
    play(window, [first_move], until=lambda: logged(window) != dealt)

    line.cut()
    connection_becomes(window, "connecting")
    before = logged(window)
    assert not window.shown("#results")
    line.mend()
    connection_becomes(window, "open")

    play(window, later_moves, until=lambda: window.shown("#results"))
    assert (
        window.run("return document.querySelectorAll('#standings li').length") == options["seats"]
    )
    assert len(logged(window)) > len(before)


def test_a_fault_in_a_page_would_be_noticed(window, line):
    window.visit(line.url)
    window.run(LOAD, FAULTY)
    faults = []
    window.until(lambda: faults.extend(take_faults(window)) or len(faults) >= 4, "four faults")
    assert sorted(fault.split()[0] for fault in faults) == [
        "Blocked",
        "Could",
        "Error:",
        "TypeError:",
    ]
