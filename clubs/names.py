"""What a club, a season or a tournament may be called."""

import unicodedata

from django.core.exceptions import ValidationError

from accounts.spelling import tidy
from accounts.text import has_piled_marks, visible
from wording import N_, Phrase, _, define, phrase

LONGEST = 40
#: What is stored for a tournament that was given no title. Each reads it in their own language.
UNTITLED = N_("Tournament")

define("tournament", {"untitled": UNTITLED})


def checked(name: str) -> str:
    """Return the name as it will be shown, or raise ValidationError.

    What cannot be seen is dropped, not refused, since whoever pasted it could not find it.
    """
    name = tidy(visible(name))
    if not 1 <= len(name) <= LONGEST:
        raise ValidationError(
            _("A name has 1 to {longest} characters.", longest=LONGEST), "bad_name"
        )
    if unicodedata.category(name[0])[0] == "M" or has_piled_marks(name):
        raise ValidationError(_("That name has accents piled up, or on no letter."), "bad_name")
    return name


def of_tournament(stored: str) -> Phrase | str:
    """For `worded`, or as a part of another phrase."""
    return phrase("tournament.untitled") if stored == UNTITLED else stored
