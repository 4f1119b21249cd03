"""Checks on whatever a browser is showing now."""

from pathlib import Path

from axe_playwright_python.base import AXE_SCRIPT

_LAYOUT_FAULTS = Path(__file__).with_name("layout-faults.js").read_text()
#: axe's defaults, which include its best practices, and WCAG 2.2's rule on targets.
_AXE_OPTIONS = {
    "resultTypes": ["violations"],
    "rules": {"target-size": {"enabled": True}},
    # It would copy imported stylesheets inline, which the site's policy forbids.
    "preload": False,
}
_DIALOGS_FADED_IN = """() => Promise.allSettled(
  [...document.querySelectorAll("dialog[open]")]
    .flatMap((dialog) => dialog.getAnimations())
    .map((animation) => animation.finished)
)"""
_IN_SIGHT = """(selector) => {
  const results = document.querySelector("#results").getBoundingClientRect();
  const parts = [...document.querySelectorAll(selector)];
  const boxes = parts.map((each) => each.getBoundingClientRect());
  return boxes.length && boxes.every(({ left, top, right, bottom }) =>
    left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight
    && (bottom <= results.top || right <= results.left));
}"""


def violations(tab):
    if not tab.page.evaluate("'axe' in window"):
        tab.devtools.send("Runtime.evaluate", {"expression": AXE_SCRIPT})
    # Until then their text is fainter than it will be.
    tab.page.evaluate(_DIALOGS_FADED_IN)
    found = tab.page.evaluate(
        "async (options) => (await axe.run(options)).violations", _AXE_OPTIONS
    )
    return [
        f"{rule['id']}: {node['target']} {node['failureSummary']}"
        for rule in found
        for node in rule["nodes"]
    ]


def layout_faults(tab, sizes):
    """Of a table, at each of these sizes. The browser is left at the first."""
    faults = []
    for size in reversed(sizes):
        tab.resize(size)
        faults += [f"{size}: {fault}" for fault in tab.page.evaluate(_LAYOUT_FAULTS)]
    return faults


def stays_in_sight(tab, selector, sizes):
    """Opens the results, and waits at each size until they cover none of these."""
    tab.open_results()
    for size in reversed(sizes):
        tab.resize(size)
        tab.page.wait_for_function(_IN_SIGHT, arg=selector)
