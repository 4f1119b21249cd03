"""Counts the frames dropped in a deal at ten seats, on a slow phone. `make bench-frames` runs it.

Chromium's own trace says what became of each frame, from the message that deals to the last card's
landing. The page's thread is slowed four times.
"""

import json
import sys

from tests.browser.screenshots import studio
from tests.support.browser import Tab

SIZE, SEATS, SLOWED, DEALS = (390, 844), 10, 4, 10
MOST_DROPPED = 1 / 20

#: Marks the trace when a new hand's message comes, and when nothing moves any more.
MARK_DEALS = """
  window.dealt = 0;
  window.WebSocket = class extends WebSocket {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", async ({ data }) => {
        if (!JSON.parse(data).events?.some(({ kind }) => kind === "hand")) return;
        performance.mark("dealing");
        const flying = () =>
          document.getAnimations().filter(({ effect }) => effect.target.matches(".seat-cards *"));
        while (!flying().length) await new Promise(requestAnimationFrame);
        await Promise.allSettled(flying().map(({ finished }) => finished));
        performance.mark("dealt");
        dealt += 1;
      });
    }
  };
"""


def fold_to_the_break(tab):
    while not (asked := tab.until(lambda message: message["legal"]))["between_hands"]:
        tab.catch_up()
        free = any(action["kind"] == "check" for action in asked["legal"])
        tab.move("Check" if free else "Fold")
    tab.page.wait_for_function("() => !document.querySelector('.ghost, .held, .settling')")


def trace_a_deal(browser, tab):
    tab.devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
    tab.page.evaluate("dealt = 0")
    browser.start_tracing(page=tab.page, categories=["blink.user_timing", "benchmark", "cc"])
    tab.page.locator("#prompt .primary").click()
    tab.page.wait_for_function("() => dealt", polling=250)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    tab.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return events


def frames_in(events):
    """How many were due during the deal, and how many of those never reached the screen."""
    start, end = (
        next(each for each in events if each["name"] == mark) for mark in ("dealing", "dealt")
    )
    shown = {
        report["frame_sequence"]
        for each in events
        if each["name"] == "PipelineReporter"
        and each["pid"] == start["pid"]
        and start["ts"] <= each["ts"] <= end["ts"]
        and (report := each["args"].get("frame_reporter"))
        and report["state"] != "STATE_DROPPED"
    }
    due = round((end["ts"] - start["ts"]) * 60 / 1e6)
    return due, max(due - len(shown), 0)


def main():
    with studio() as (site, browser):
        tab = Tab(browser.new_context(base_url=site.url), SIZE)
        tab.page.add_init_script(MARK_DEALS)
        tab.sit_at("holdem", seats=SEATS, bots="easy", pace="relaxed", stack=100_000)
        deals = []
        for _ in range(DEALS):
            fold_to_the_break(tab)
            deals.append(frames_in(trace_a_deal(browser, tab)))
            print("{1} of {0} frames dropped".format(*deals[-1]), flush=True)
    due, dropped = map(sum, zip(*deals, strict=True))
    print(f"In all, {dropped} of {due}: {dropped / due:.1%}. At most {MOST_DROPPED:.0%} may be.")
    sys.exit(dropped / due > MOST_DROPPED)


if __name__ == "__main__":
    main()
