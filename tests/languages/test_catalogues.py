"""Every language has every message, and no other. `make translations` mends what is stale."""

import re

import pytest

from config import files
from tests.languages import catalogues
from tests.languages.extraction import extract

PARTS = re.compile(r"\{\w[^{}]*\}|%\(\w+\)\w|%%|</?\w+|\[\w\w\]")
#: Its translation may name the reader, though the English does not.
YOU = "the reader, in a sentence"


@pytest.fixture(scope="module", params=files.locales())
def locale(request):
    return request.param


@pytest.fixture(scope="module")
def catalogue(locale):
    return catalogues.read(locale)


def forms(entry):
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


def test_turkish_is_among_them():
    assert "tr" in files.locales()


def test_no_message_is_missing_or_stale(catalogue):
    def listed(entries):
        return {(*catalogues.key_of(each), catalogues.for_scripts(each)) for each in entries}

    marked, kept = listed(extract()), listed(catalogue)
    assert marked - kept == set(), "these are missing: run `make translations`"
    assert kept - marked == set(), "these are stale: run `make translations`"


def test_every_message_is_translated(catalogue):
    assert [each.msgid for each in catalogue if not each.translated()] == []


def test_what_django_reads_is_compiled_from_it(locale, catalogue):
    for name, content in catalogues.compiled(catalogue).items():
        fresh = catalogues.path_of(locale).with_name(name).read_bytes() == content
        assert fresh, "run `make translations`"


def test_a_translation_has_its_messages_parts(catalogue):
    def differs(entry):
        english = set(PARTS.findall(entry.msgid + entry.msgid_plural))
        return set(PARTS.findall(" ".join(forms(entry)))) != english

    assert [each.msgid for each in catalogue if each.msgctxt != YOU and differs(each)] == []


def test_no_translation_can_end_an_attribute(catalogue):
    """Templates trust a translation as they do their own text."""
    quoted = [each for each in catalogue if any('"' in form for form in forms(each))]
    assert [each.msgid for each in quoted if '"' not in each.msgid] == []


def test_no_turkish_suffix_hangs_on_a_part():
    suffix = re.compile(r"(\}|%\(\w+\)s)(</\w+>|”)?[’']?[^\W\d]")
    assert [
        each
        for entry in catalogues.read("tr")
        for each in forms(entry)
        if suffix.search(re.sub("<a .*?>", "", each))
    ] == []
