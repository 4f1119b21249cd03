"""The browser tests run in Chromium, which takes these as they are. Safari 16.5 would not."""

import re

from tests.support.needs import ROOT

SHEETS = {
    str(path.relative_to(ROOT)): re.sub(r"(?s)/\*.*?\*/", "", path.read_text())
    for path in (ROOT / "static/css").rglob("*.css")
}
PREFIXED = (
    "backdrop-filter|box-decoration-break|initial-letter|hyphens|line-clamp|text-size-adjust"
    "|user-select"
)


def test_whatever_needs_a_webkit_form_follows_it():
    bare = [
        f"{name}: {found[0]}"
        for name, sheet in SHEETS.items()
        for found in re.finditer(rf"(?<![-\w])({PREFIXED}): [^;]+;", sheet)
        if not sheet[: found.start()].rstrip().endswith(f"-webkit-{found[0]}")
    ]
    assert bare == []


def test_no_nested_rule_starts_with_an_elements_name():
    bare = []
    for name, sheet in SHEETS.items():
        around = []
        for before, mark in re.findall(r"([^{};]*)([{};])", sheet):
            if mark == "{":
                if before.strip()[0].isalpha() and any(each[0] != "@" for each in around):
                    bare.append(f"{name}: {before.strip()}")
                around.append(before.strip())
            elif mark == "}":
                around.pop()
    assert bare == []
