"""`make translations`: brings each catalogue up to date with the source, and compiles it."""

import sys

from config import files
from tests.languages import catalogues
from tests.languages.extraction import extract

messages = extract()
for locale in sorted({*files.locales(), *sys.argv[1:]}):
    path = catalogues.path_of(locale)
    before = catalogues.read(locale) if path.exists() else catalogues.new(locale)
    catalogue = catalogues.updated(before, messages)
    catalogues.write_compiled(catalogue, path.parent)
    catalogue.save(path, newline="\n")
    left = len(catalogue.untranslated_entries())
    print(f"{locale}: {left} of {len(catalogue)} messages are still to be translated")
