"""The browser tests all run on what this makes."""

import re

import esprima
import pytest
import tinycss2

from config import minifying
from tests.support.needs import ROOT


def outline(sheet, folder):
    """Its selectors and properties as they nest, with imports from the same folder followed."""
    for rule in tinycss2.parse_blocks_contents(sheet, skip_comments=True, skip_whitespace=True):
        assert rule.type != "error", rule
        if rule.type == "declaration":
            yield rule.name
            continue
        keyword, prelude = getattr(rule, "at_keyword", None), tinycss2.serialize(rule.prelude)
        prelude = re.sub(r"\s+", " ", prelude.replace('"', "").strip())
        if keyword == "import" and "/" not in prelude:
            yield from outline((folder / prelude).read_text(), folder)
        else:
            # In a selector, any other space means "inside".
            bare = (
                prelude.replace(" ", "")
                if keyword
                else re.sub(r" ?([,>+~]) ?|(\() | (\))", r"\1\2\3", prelude)
            )
            yield keyword, bare, list(outline(rule.content or [], folder))


def test_every_script_still_parses():
    """An empty `export {}`, for one, comes out broken."""
    paths = list(ROOT.glob("static/js/**/*.js"))
    assert paths
    for path in paths:
        assert esprima.parseModule(minifying.script(path)).type == "Program", path


def test_no_sheet_loses_its_nesting():
    """Which minifiers have only lately learnt."""
    paths = list(ROOT.glob("static/css/**/*.css"))
    assert paths
    for path in paths:
        small, whole = minifying.sheet(path), path.read_text()
        assert list(outline(small, path.parent)) == list(outline(whole, path.parent)), path


@pytest.mark.parametrize(
    ("source", "joined"),
    [
        ('/* Why. */\n@import "b.css";\n.a { top: 0 }', ".c{top:0}.b{top:0}.a{top:0}"),
        ('@import "b.css";\n@import "../d.css";', '@import "b.css";@import "../d.css";'),
        ('@import "b.css" print;', '@import "b.css" print;'),
    ],
)
def test_imports_are_joined_unless_one_would_be_left_behind(tmp_path, source, joined):
    sheets = {"a": source, "b": '@import "c.css"; .b { top: 0 }', "c": ".c { top: 0 }"}
    for name, text in sheets.items():
        (tmp_path / f"{name}.css").write_text(text)
    assert minifying.sheet(tmp_path / "a.css").rstrip(";") == joined.rstrip(";")
