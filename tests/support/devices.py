"""Browser profiles that tests hand on to each other, with nothing left in them but the cache.

Fetching and compiling the site's scripts afresh would be half the cost of opening a table.
"""

from tests.support.browser import Tab

_REAL_CLOCK = "String(setTimeout).includes('[native code]')"


class Devices:
    def __init__(self, browser, url):
        self.browser, self.url, self._spare = browser, url, []

    def open_tab(self, url, *, first_visit=False, **options):
        """Another address, or any option of a profile's own, gets a profile of its own."""
        screen = {name: options.pop(name) for name in ("size", "reduced_motion") if name in options}
        plain = url == self.url and not options
        used = plain and not first_visit and bool(self._spare)
        context = self._spare.pop() if used else self.browser.new_context(base_url=url, **options)
        tab = Tab(context, **screen)
        tab.plain = plain
        if used:
            context.clear_cookies()
            tab.devtools.send("Storage.clearDataForOrigin", {"origin": url, "storageTypes": "all"})
        return tab

    def close(self, tab):
        context = tab.page.context
        # Playwright cannot take back a clock that it has installed.
        if tab.plain and context.pages == [tab.page] and tab.page.evaluate(_REAL_CLOCK):
            tab.page.close()
            self._spare.append(context)
        else:
            context.close()
