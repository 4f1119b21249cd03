"""What a player may be called."""

import re
import secrets
import unicodedata

from django.core.exceptions import ValidationError

from accounts.spelling import LOOKALIKES, tidy
from accounts.text import JOINERS, has_piled_marks
from wording import Phrase, define, phrase

LONGEST = 30

#: What would pass a player off as staff, a bot, the reader or nobody: as a word of the name, at
#: either end of it, or as the whole. "i" stands for l and 1 too.
_RESERVED_WORD = re.compile("admin|bot|computer|staff|system")
_RESERVED_ANYHOW = re.compile(
    "^admin|admin$|administrator|moderator|pariour|^(you|staff|bot|mod|thehouse|deietedpiayer)$"
)
_LEET = str.maketrans("013457", "oieast")
#: Letters by Unicode's book that draw nothing.
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0\u034f\u17b4\u17b5"

_MOODS = ("Bold", "Brisk", "Calm", "Canny", "Cosy", "Deft", "Keen", "Lucky", "Merry", "Sly", "Wily")
_ANIMALS = ("Crow", "Fox", "Hare", "Heron", "Lark", "Lynx", "Mole", "Otter", "Owl", "Seal", "Wren")


def checked(name: str) -> str:
    """Return the name as it will be shown, or raise ValidationError."""
    name = tidy(name)
    if not 1 <= len(name) <= LONGEST:
        raise ValidationError(f"A name has 1 to {LONGEST} characters.", "bad_name")
    if (
        not name[0].isalnum()
        or not all(map(_allowed, JOINERS.sub("", name)))
        or has_piled_marks(name)
    ):
        raise ValidationError(
            "A name starts with a letter or digit, and may also have spaces and . ' - _", "bad_name"
        )
    if _poses(name):
        raise ValidationError("That name could be taken for staff or a bot.", "bad_name")
    return name


def taken() -> ValidationError:
    return ValidationError("That name is taken.", "username_taken")


def said_after_reset(name: str, *, guest: bool) -> Phrase:
    return phrase("name.reset_guest" if guest else "name.reset", name=name)


define(
    "name",
    {
        "reset": "You are now {name}, until you choose another name on your profile. "
        "Your old name still logs you in.",
        "reset_guest": "You are now {name}, until you choose another name on your profile.",
        "given_up": "You logged in to an account in another browser. Here you are now {name}.",
    },
)


def invented() -> list[str]:
    """Every name that the site makes up, in a fresh order."""
    every = [f"{mood} {animal}" for mood in _MOODS for animal in _ANIMALS]
    return secrets.SystemRandom().sample(every, len(every))


def anonymous(kind: str) -> str:
    return f"{kind} {secrets.randbelow(90_000) + 10_000}"


def numbered(name: str) -> list[str]:
    """The name with a number after it, from 2 up to ones so long that nobody has them."""
    numbers = [*range(2, 10), *(secrets.randbelow(10**digits) for digits in range(2, 10))]
    suffixes = [f" {number}" for number in numbers]
    return [name[: LONGEST - len(suffix)].rstrip() + suffix for suffix in suffixes]


def _poses(name: str) -> bool:
    bare = (char for char in unicodedata.normalize("NFKD", name) if not unicodedata.combining(char))
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", "".join(bare))
    plain = spaced.casefold().translate(LOOKALIKES).replace("l", "i")
    for reading in (plain, plain.translate(_LEET)):
        words = re.findall(r"[^\W\d_]+", reading)
        if any(map(_RESERVED_WORD.fullmatch, words)) or _RESERVED_ANYHOW.search("".join(words)):
            return True
    return False


def _allowed(char: str) -> bool:
    if char in _BLANK_LETTERS or "VARIATION SELECTOR" in unicodedata.name(char, ""):
        return False
    return unicodedata.category(char)[0] in "LMN" or char in " .'’-_"
