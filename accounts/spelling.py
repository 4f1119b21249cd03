"""When two spellings are the same name.

Keys are stored, in `User.name_key` and `Sanction.barred_name`. A change here needs a migration that
makes them again, as accounts' `name_keys` does.
"""

import re
import unicodedata

#: Cyrillic and Greek letters that pass for Latin ones, and the dotless i.
LOOKALIKES = str.maketrans(
    "\u0430\u0432\u0441\u0501\u0435\u0456\u043c\u043e\u0440\u0455\u0442\u0443"
    "\u03b1\u03b2\u03b5\u03b9\u03bc\u03bd\u03bf\u03c1\u03c4\u0131",
    "abcdeimopstyabeimnopti",
)
#: What keyboards give for an apostrophe and a hyphen.
_PUNCTUATION = str.maketrans(
    dict.fromkeys("`\u00b4\u2018\u201b\u2032", "’")
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-")
)
#: One letter on two keyboards: Persian and Arabic yeh and kaf, and Romanian's comma and cedilla.
_VARIANTS = str.maketrans("\u06cc\u06a9\u0326", "\u064a\u0643\u0327")
_FOLDS = [
    # Lower case leaves the dot of İ behind as an accent.
    (re.compile("(?<=i)\u0307+"), ""),
    # The acute accent's key decomposes to a space with an accent.
    (re.compile("[’\u02bb\u02bc]| \u0301"), "'"),
    # A phone makes two hyphens a dash.
    (re.compile("-+"), "-"),
    # It makes two spaces a full stop, in its own script, and puts a space after one.
    (re.compile("[\\s.\u0964\u06d4\u3002]+"), " "),
]
#: Greek drops these in capitals.
_GREEK_ACCENTS = re.compile("(?<=[\u03b1-\u03c9])[\u0300-\u036f]+")


def tidy(name: str) -> str:
    """As it is shown."""
    return composed(name.translate(_PUNCTUATION))


def composed(name: str) -> str:
    """In one encoding, and with single spaces."""
    return " ".join(unicodedata.normalize("NFKC", name).split())


def name_key(name: str) -> str:
    """Two names with one key are the same name. An accent makes another: Rene is not René."""
    letters = unicodedata.normalize("NFKD", composed(name).casefold())
    key = _GREEK_ACCENTS.sub("", "".join(map(_plain, letters)))
    key = key.translate(LOOKALIKES | _VARIANTS | _PUNCTUATION)
    for pattern, plain in _FOLDS:
        key = pattern.sub(plain, key)
    return unicodedata.normalize("NFC", key.strip())


def _plain(char: str) -> str:
    # Joiners, and the marks of direction that come with a pasted name.
    if unicodedata.category(char) == "Cf":
        return ""
    return str(unicodedata.decimal(char, char))
