"""The profiles that these tests hand on to each other."""

import pytest

pytestmark = pytest.mark.served


def test_a_profile_is_handed_on_with_no_cookies_or_storage(site, devices):
    first = devices.open_tab(site.url)
    first.page.goto("/api/me")
    first.page.evaluate("localStorage.left = 'behind'")
    assert first.page.context.cookies()
    devices.close(first)

    second = devices.open_tab(site.url)
    assert (second.page.context, second.page.context.cookies()) == (first.page.context, [])
    second.page.goto("/healthz")
    assert second.page.evaluate("localStorage.length") == 0
    devices.close(second)


@pytest.mark.parametrize(
    "change",
    [lambda tab: tab.page.clock.install(), lambda tab: tab.context.set_offline(True)],
    ids=["clock", "offline"],
)
def test_a_changed_profile_is_not(site, devices, change):
    tab = devices.open_tab(site.url)
    change(tab)
    devices.close(tab)
    assert tab.page.context not in devices.browser.contexts
