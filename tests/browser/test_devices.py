"""The tabs that these tests hand on to each other."""

import pytest

pytestmark = pytest.mark.served

LOOK = """() => [
  localStorage.length, sessionStorage.length, innerWidth,
  matchMedia("(prefers-reduced-motion)").matches, history.length, navigator.hardwareConcurrency,
]"""


def test_a_tab_is_handed_on_as_good_as_new(site, devices):
    first = devices.open_tab(site.url, first_visit=True)
    first.page.goto("/api/me")
    as_new = first.page.evaluate(LOOK)
    first.page.evaluate("localStorage.left = sessionStorage.left = 'behind'")
    first.show((800, 600), "reduce")
    first.devtools.send("Emulation.setHardwareConcurrencyOverride", {"hardwareConcurrency": 999})
    assert first.page.context.cookies()
    devices.close(first)

    second = devices.open_tab(site.url)
    assert (second.page, second.page.context.cookies()) == (first.page, [])
    second.page.goto("/api/me")
    assert second.page.evaluate(LOOK) == as_new
    devices.close(second)


@pytest.mark.parametrize(
    "change",
    [
        lambda tab: tab.page.clock.install(),
        lambda tab: tab.context.set_offline(True),
        lambda tab: tab.page.add_init_script("window.left = 'behind'"),
    ],
    ids=["clock", "offline", "script"],
)
def test_a_changed_tab_is_not(site, devices, change):
    tab = devices.open_tab(site.url)
    change(tab)
    devices.close(tab)
    assert tab.page.context not in devices.browser.contexts
