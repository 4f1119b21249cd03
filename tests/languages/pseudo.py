"""A made-up language: English with longer words and no ASCII letter, so the unmarked stands out.

It takes Greek's code, so that the dates and lists that a browser words have none either.
"""

import os
import re
from importlib.resources import files
from pathlib import Path
from string import ascii_letters

import polib
from django.conf import settings

from tests.languages import catalogues
from tests.support.needs import ROOT

CODE = "el"
_LETTERS = "áþçďéƒĝĥíĵķĺмñóρĝŕśţúνŵχýźÁΒÇĎÉΓĜĤÍĴĶĹΜÑÓΡØŔŚŢÚΛŴΧÝŹ"
_DISGUISE = str.maketrans(ascii_letters, _LETTERS)
#: Templates' tags, parts, markup and cards.
_KEPT = re.compile(
    r"(\{%.*?%\}|\{\{.*?\}\}|\{#.*?#\}|<[^>]*>|\{\w[^{}]*\}|%\(\w+\)\w|%[%sd]|&\w+;|\[\w\w\])"
)
#: Whatever these have in Turkish, so that what they lack shows.
_LIBRARIES = [
    *("django.conf", "django.contrib.admin", "django.contrib.auth", "django.contrib.humanize"),
    "allauth",
]


def pseudo(english):
    """Doubling the small vowels makes it a third longer."""
    pieces = _KEPT.split(english)
    pieces[::2] = [re.sub("([aeiou])", r"\1\1", each).translate(_DISGUISE) for each in pieces[::2]]
    return "".join(pieces)


def write(folder):
    """As a third language would be: one catalogue and its rules pages."""
    catalogue = catalogues.new(CODE)
    theirs = [
        entry
        for package in _LIBRARIES
        for entry in polib.mofile(str(files(package) / "locale/tr/LC_MESSAGES/django.mo"))
    ]
    entries = {(each.msgctxt, each.msgid): each for each in [*theirs, *catalogues.read("tr")]}
    for each in entries.values():
        entry = polib.POEntry(msgctxt=each.msgctxt, msgid=each.msgid)
        entry.occurrences = getattr(each, "occurrences", [])
        if each.msgid_plural:
            entry.msgid_plural = each.msgid_plural
            entry.msgstr_plural = {0: pseudo(each.msgid), 1: pseudo(each.msgid_plural)}
        else:
            entry.msgstr = pseudo(each.msgid)
        catalogue.append(entry)
    catalogues.write_compiled(catalogue, folder / CODE / "LC_MESSAGES")
    (folder / CODE / "rules").mkdir()
    for page in (catalogues.LOCALE / "tr/rules").iterdir():
        english = (ROOT / "templates/rules" / page.name).read_text("utf-8")
        made_up = re.sub(r'(?<=yesno:")[^"]*', lambda choices: pseudo(choices[0]), pseudo(english))
        (folder / CODE / "rules" / page.name).write_text(made_up, "utf-8")


def install():
    """In a site whose TEST_PATCHES names this module."""
    write(folder := Path(os.environ["PARLOUR_DATA_DIR"]) / f"locale-{os.getpid()}")
    settings.LOCALE_PATHS.append(folder)
    settings.TEMPLATES[0]["DIRS"].append(folder)
    settings.LANGUAGES.append((CODE, "Ψευδο"))
