"""What a player may be called."""

import secrets
import unicodedata

from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils import translation

from accounts import name_filter
from accounts.spelling import tidy
from accounts.text import JOINERS, has_piled_marks
from wording import N_, Phrase, _, define, phrase

LONGEST = 30
#: The kinds of `anonymous` name.
GUEST, PLAYER = N_("Guest"), N_("Player")

#: Letters by Unicode's book that draw nothing.
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0\u034f\u17b4\u17b5"


def checked(name: str, *, own: str | None = None) -> str:
    """Return the name as it will be shown, or raise ValidationError.

    A player keeps their `own`, which may be older than a rule, or be reserved for them as staff.
    """
    if own and own in (name, tidy(name)):
        return own
    name = tidy(name)
    if not 1 <= len(name) <= LONGEST:
        raise ValidationError(
            _("A name has 1 to {longest} characters.", longest=LONGEST), "bad_name"
        )
    if (
        not name[0].isalnum()
        or not all(map(_allowed, JOINERS.sub("", name)))
        or has_piled_marks(name)
    ):
        raise ValidationError(
            _("A name starts with a letter or digit, and may also have spaces and . ' - _"),
            "bad_name",
        )
    if name_filter.poses(name):
        raise ValidationError(_("That name could be taken for staff or a bot."), "bad_name")
    if name_filter.offends(name):
        raise ValidationError(_("That name could offend. Choose another."), "bad_name")
    return name


def taken() -> ValidationError:
    return ValidationError(_("That name is taken."), "username_taken")


def said_after_reset(name: str, *, guest: bool) -> Phrase:
    return phrase("name.reset_guest" if guest else "name.reset", name=name)


define(
    "name",
    {
        "reset": N_(
            "You are now {name}, until you choose another name on your profile. "
            "Your old name still logs you in."
        ),
        "reset_guest": N_("You are now {name}, until you choose another name on your profile."),
        "given_up": N_("You logged in to an account in another browser. Here you are now {name}."),
    },
)


def invented() -> list[str]:
    """Every name that the site makes up in the reader's language, in a fresh order."""
    # Translators: A guest's name is one of these words, then one from the list of animals.
    # Give any number of single words. If your language puts the animal first, swap the lists.
    moods = _("Bold Brisk Calm Canny Cosy Deft Keen Lucky Merry Sly Wily").split()
    animals = _("Crow Fox Hare Heron Lark Lynx Mole Otter Owl Seal Wren").split()
    every = [f"{mood} {animal}" for mood in moods for animal in animals]
    return secrets.SystemRandom().sample(every, len(every))


def anonymous(kind: str, language: str | None = None) -> str:
    """In the language of whoever is to bear it."""
    with translation.override(language):
        return f"{_(kind)} {secrets.randbelow(90_000) + 10_000}"


def is_anonymous(name: str, kind: str) -> bool:
    """In any language, since its bearer may have changed theirs."""
    stems = {anonymous(kind, code).rpartition(" ")[0] for code in dict(settings.LANGUAGES)}
    return name[-1:].isdigit() and name.rstrip("0123456789 ") in stems


def numbered(name: str) -> list[str]:
    """The name with a number after it, from 2 up to ones so long that nobody has them."""
    numbers = [*range(2, 10), *(secrets.randbelow(10**digits) for digits in range(2, 10))]
    suffixes = [f" {number}" for number in numbers]
    return [name[: LONGEST - len(suffix)].rstrip() + suffix for suffix in suffixes]


def _allowed(char: str) -> bool:
    if char in _BLANK_LETTERS or "VARIATION SELECTOR" in unicodedata.name(char, ""):
        return False
    return unicodedata.category(char)[0] in "LMN" or char in " .'’-_"
