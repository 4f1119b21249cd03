"""A language's one `.po` file, and the two `.mo` files that Django reads."""

from importlib.resources import files

import polib

from tests.support.needs import ROOT

LOCALE = ROOT / "locale"


def path_of(locale):
    return LOCALE / locale / "LC_MESSAGES/django.po"


def read(locale):
    return polib.pofile(path_of(locale), wrapwidth=100)


def new(locale):
    """It takes its plural forms from Django's own catalogue."""
    djangos = polib.mofile(str(files("django.conf") / f"locale/{locale}/LC_MESSAGES/django.mo"))
    catalogue = polib.POFile(wrapwidth=100)
    catalogue.metadata = {
        "Language": locale,
        "Content-Type": "text/plain; charset=UTF-8",
        "Plural-Forms": djangos.metadata["Plural-Forms"],
    }
    return catalogue


def plural_forms(catalogue):
    return int(catalogue.metadata["Plural-Forms"].partition("nplurals=")[2].partition(";")[0])


def updated(catalogue, messages):
    """With just these messages, and the translations that it has of them."""
    known = {key_of(entry): entry for entry in catalogue if entry.translated()}
    result = polib.POFile(wrapwidth=100)
    result.header, result.metadata = catalogue.header, catalogue.metadata
    blanks = dict.fromkeys(range(plural_forms(catalogue)), "")
    for message in messages:
        entry = polib.POEntry(**vars(message))
        entry.msgstr, entry.msgstr_plural = "", dict(blanks) if entry.msgid_plural else {}
        if old := known.get(key_of(entry)):
            entry.msgstr, entry.msgstr_plural = old.msgstr, old.msgstr_plural
            entry.tcomment = old.tcomment
        result.append(entry)
    return result


def key_of(entry):
    return entry.msgctxt, entry.msgid, entry.msgid_plural


def for_scripts(entry):
    return any(place.endswith(".js") for place, _line in entry.occurrences)


def compiled(catalogue):
    """By file name. Browsers are sent only what scripts say."""
    scripts = polib.POFile()
    scripts.metadata = catalogue.metadata
    scripts.extend(filter(for_scripts, catalogue))
    return {"django.mo": catalogue.to_binary(), "djangojs.mo": scripts.to_binary()}


def write_compiled(catalogue, folder):
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in compiled(catalogue).items():
        (folder / name).write_bytes(content)
