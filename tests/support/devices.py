"""Tabs that tests hand on to each other, with nothing left in them but the cache.

Starting a renderer, and compiling the site's scripts in it, is half the cost of opening a table.
"""

from tests.support.browser import PHONE, Tab

_REAL_CLOCK = "String(setTimeout).includes('[native code]')"
#: What these do to a page outlasts the document.
_LASTING = ("add_init_script", "on", "route", "route_web_socket")


class Devices:
    def __init__(self, browser, url):
        self.browser, self.url, self._spare = browser, url, []

    def open_tab(self, url, *, first_visit=False, size=PHONE, reduced_motion=None, **options):
        """Another address, or any option of a profile's own, gets a profile of its own."""
        plain = url == self.url and not options
        if plain and not first_visit and self._spare:
            tab = self._spare.pop()
            self._wipe(tab)
            tab.show(size, reduced_motion)
            return tab
        tab = Tab(self.browser.new_context(base_url=url, **options), size, reduced_motion)
        tab.plain = plain
        for name in _LASTING:
            setattr(tab.page, name, _spoiling(tab, getattr(tab.page, name)))
        return tab

    def close(self, tab):
        context = tab.page.context
        # Playwright cannot take back a clock that it has installed.
        if tab.plain and context.pages == [tab.page] and tab.page.evaluate(_REAL_CLOCK):
            # The renderer lasts for as long as it stays on the site.
            tab.page.goto("/healthz")
            self._spare.append(tab)
        else:
            context.close()

    def _wipe(self, tab):
        page = tab.page
        tab.faults, tab.messages = [], []
        # What was emulated through a session ends with it.
        tab.devtools.detach()
        tab.devtools = page.context.new_cdp_session(page)
        tab.devtools.send("Storage.clearDataForOrigin", {"origin": self.url, "storageTypes": "all"})
        tab.devtools.send("Page.resetNavigationHistory")
        page.context.clear_cookies()
        page.evaluate("sessionStorage.clear()")
        page.mouse.move(-1, -1)


def _spoiling(tab, method):
    def call(*arguments, **options):
        tab.plain = False
        return method(*arguments, **options)

    return call
