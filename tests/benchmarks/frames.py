"""Counts the frames dropped in a deal at ten seats, on a slow phone. `make bench-frames` runs it.

Chromium's own trace says which frames reached the screen. The page's thread is slowed four times.
"""

import json
import os
import sys
from statistics import median

import django

from tests.browser.screenshots import studio
from tests.support.browser import Tab

SIZE, SEATS, SLOWED, DEALS = (390, 844), 10, 4, 10
MOST_DROPPED = 1 / 20
TRACED = ["blink.user_timing", "benchmark", "disabled-by-default-devtools.timeline"]

#: Marks the trace as a deal's first card is sent off, once that is drawn, and as its last lands.
MARK_DEALS = """
  const { animate } = Element.prototype;
  let flying = 0;
  Element.prototype.animate = function (...given) {
    const animation = animate.apply(this, given);
    if (!this.matches(".seat-cards *")) return animation;
    if (!flying++) {
      performance.mark("dealing");
      animation.ready.then(() => performance.mark("moving"));
    }
    animation.finished.then(() => {
      if (--flying) return;
      performance.mark("dealt");
      window.dealt = true;
    });
    return animation;
  };
"""


def fold(tab, friends):
    if tab.last["legal"]:
        tab.move("Fold")
    else:
        friends.play("fold")


def trace_a_deal(browser, tab, friends):
    """All fold to the big blind, and the table deals on by itself."""
    for _ in range(SEATS - 2):
        fold(tab, friends)
    tab.page.evaluate("window.dealt = false")
    browser.start_tracing(page=tab.page, categories=TRACED)
    fold(tab, friends)
    tab.devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
    tab.page.wait_for_function("() => dealt", polling=500)
    tab.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return json.loads(browser.stop_tracing())["traceEvents"]


def measure(events):
    """The frames due while cards fly, those of them dropped, and the ms before the first."""
    dealing, moving, dealt = (
        next(each for each in events if each["name"] == mark)
        for mark in ("dealing", "moving", "dealt")
    )
    own = [each for each in events if each["pid"] == dealing["pid"]]
    began = max(
        each["ts"]
        for each in own
        if (each["name"], each["tid"]) == ("RunTask", dealing["tid"]) and each["ts"] < dealing["ts"]
    )
    reports = [
        each["args"]["frame_reporter"]
        for each in own
        if each["name"] == "PipelineReporter"
        and each["ph"] == "b"
        and moving["ts"] <= each["ts"] <= dealt["ts"]
    ]
    shown = {each["frame_sequence"] for each in reports if each["state"] != "STATE_DROPPED"}
    due = int((dealt["ts"] - moving["ts"]) * 60 / 1e6)
    return due, max(due - len(shown), 0), (moving["ts"] - began) / 1000


def main():
    # Not at the top: the site's processes import this module, and have settings of their own.
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from tests.support.company import Company  # noqa: PLC0415

    deals = []
    with studio() as (site, browser):
        tab = Tab(browser.new_context(base_url=site.url), SIZE)
        tab.page.add_init_script(MARK_DEALS)
        with Company(site, tab, "holdem", SEATS, pace="relaxed") as friends:
            for _ in range(DEALS):
                deals.append(measure(trace_a_deal(browser, tab, friends)))
                print("{1} of {0} frames dropped, after {2:.0f} ms".format(*deals[-1]), flush=True)
    due, dropped, waits = zip(*deals, strict=True)
    share = sum(dropped) / sum(due)
    print(f"{share:.1%} of {sum(due)} frames dropped. At most {MOST_DROPPED:.0%} may be.")
    print(f"The first card moved after a median of {median(waits):.0f} ms.")
    sys.exit(share > MOST_DROPPED)


if __name__ == "__main__":
    main()
