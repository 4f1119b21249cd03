"""The rules are prose, so each language has its own copies, which must keep up with the English."""

import re
from hashlib import sha256

import pytest
from django.template import Context, Template
from django.utils import translation

from config import files
from games.engine.registry import GAMES
from tests.languages.catalogues import LOCALE
from tests.support.needs import ROOT

ENGLISH = ROOT / "templates/rules"
WORDLESS = {"cards.html"}
PAGES = sorted({path.name for path in ENGLISH.iterdir()} - WORDLESS)


def logic_of(page):
    """Its tags and the values that it shows, in any order."""
    return sorted(re.findall(r"\{%.*?%\}|\{\{ [\w.]+", page))


@pytest.mark.parametrize("locale", files.locales())
def test_a_language_has_the_pages_that_english_has(locale):
    found = sorted(path.name for path in (LOCALE / locale).glob("rules/*.html"))
    assert found == PAGES, (
        f"Translate each of these from templates/rules/ into locale/{locale}/rules/"
    )


@pytest.mark.parametrize(
    "path", sorted(LOCALE.glob("*/rules/*.html")), ids=lambda path: f"{path.parts[-3]}-{path.stem}"
)
def test_a_translated_page_keeps_up_with_the_english(path):
    english, page = (ENGLISH / path.name).read_text("utf-8"), path.read_text("utf-8")
    stamp = f"{{# Translates rules/{path.name} as of {sha256(english.encode()).hexdigest()[:8]} #}}"
    assert page.partition("\n")[0] == stamp, (
        f"Bring {path.relative_to(ROOT)} up to date with templates/rules/{path.name}, "
        f"then make this its first line: {stamp}"
    )
    assert logic_of(page) == logic_of(english)


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_are_in_the_readers_language(parlour, game):
    page = in_turkish(parlour.visitor(), f"/rules/{game}/")
    assert "<playing-card card=" in page
    assert "Her masada" in page
    assert "At every table" not in page
    assert "<h2>The finer points" not in page
    assert "<h2>A hand" not in page


def test_a_tables_own_rules_have_its_figures_as_the_reader_writes_them(parlour):
    ann = parlour.visitor("Ann").open("holdem", "friends", format="ring", small_blind=25)
    page = in_turkish(ann, f"/rules/holdem/?table={ann.table['id']}")
    assert "en az 1.000, en çok 5.000 çip" in page
    assert "Turnuva" not in page


def test_a_page_that_is_not_translated_yet_is_in_english():
    template = Template('{% include "rules/holdem_minutes.html"|translated %}')
    with translation.override("de"):
        assert template.render(Context()).startswith("Minutes count")


def in_turkish(visitor, path):
    return visitor.client.get(path, headers={"Accept-Language": "tr"}).text
