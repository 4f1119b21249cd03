"""What a player may be called."""

import re
import secrets
import unicodedata

from django.core.exceptions import ValidationError

LONGEST = 30

#: Words that would pass a player off as staff, a bot or the reader.
_RESERVED = frozenset(
    {"admin", "administrator", "bot", "computer", "moderator", "parlour", "staff", "system"}
)
#: Letters by Unicode's book that draw nothing.
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0\u034f\u17b4\u17b5"

_MOODS = ("Bold", "Brisk", "Calm", "Canny", "Cosy", "Deft", "Keen", "Lucky", "Merry", "Sly", "Wily")
_ANIMALS = ("Crow", "Fox", "Hare", "Heron", "Lark", "Lynx", "Mole", "Otter", "Owl", "Seal", "Wren")


def tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).split())


def name_key(name: str) -> str:
    """Two names with one key are the same name."""
    return tidy(tidy(name).casefold())


def checked(name: str) -> str:
    """Return the name as it will be shown, or raise ValidationError."""
    name = tidy(name)
    if not 1 <= len(name) <= LONGEST:
        raise ValidationError(f"A name has 1 to {LONGEST} characters.", "bad_name")
    if not name[0].isalnum() or not all(map(_allowed, name)) or _piled_marks(name):
        raise ValidationError(
            "A name starts with a letter or digit, and may also have spaces and . ' - _", "bad_name"
        )
    key = name_key(name)
    if key == "you" or _RESERVED.intersection(re.findall(r"[^\W\d_]+", key)):
        raise ValidationError("That name could be taken for staff or a bot.", "bad_name")
    return name


def suggestion() -> str:
    return f"{secrets.choice(_MOODS)} {secrets.choice(_ANIMALS)}"


def _allowed(char: str) -> bool:
    if char in _BLANK_LETTERS or "VARIATION SELECTOR" in unicodedata.name(char, ""):
        return False
    return unicodedata.category(char)[0] in "LMN" or char in " .'’-_"


def _piled_marks(name: str) -> bool:
    """Accents stacked high enough to spill over other players' seats."""
    return "MMMMM" in "".join(unicodedata.category(char)[0] for char in name)
