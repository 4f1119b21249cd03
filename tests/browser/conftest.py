import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser import LAN_NAME, launch
from tests.support.devices import Devices
from tests.support.site import Site


@pytest.fixture(scope="session")
def browser(pytestconfig):
    # With no memory for tiles, Chromium lays out and animates as ever, but fills in no pixels.
    flags = ["--force-gpu-mem-available-mb=0"] if pytestconfig.getoption("no_pixels") else []
    with sync_playwright() as playwright, launch(playwright, *flags) as chromium:
        yield chromium


@pytest.fixture(scope="session")
def running_site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("site"), PARLOUR_ALLOWED_HOSTS=LAN_NAME) as site:
        yield site.serve()


@pytest.fixture(scope="session")
def devices(browser, running_site):
    return Devices(browser, running_site.url)


@pytest.fixture
def site(running_site):
    running_site.deal()
    yield running_site
    running_site.check_log()


@pytest.fixture
def new_tab(devices, site):
    """Opens a browser of its own. A script error in any of them fails the test."""
    tabs = []

    def open_tab(url=site.url, **options):
        tabs.append(devices.open_tab(url, **options))
        return tabs[-1]

    yield open_tab
    for tab in tabs:
        devices.close(tab)
    assert [fault for tab in tabs for fault in tab.faults] == []


@pytest.fixture
def tab(new_tab):
    return new_tab()


@pytest.fixture
def two_friends(new_tab):
    """Starts a game for two, and returns the host's browser and the friend's."""

    def start(game, **options):
        ann, ben = new_tab(), new_tab()
        ann.sit_at(game, "friends", seats=2, **options)
        ben.join(ann, "Ben")
        ann.press("Start the game")
        for tab in (ann, ben):
            tab.until(lambda message: message["view"])
        return ann, ben

    return start
