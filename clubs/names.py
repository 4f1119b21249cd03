"""What a club, a season or a tournament may be called."""

import unicodedata

from django.core.exceptions import ValidationError

from accounts.spelling import tidy
from accounts.text import has_piled_marks, visible

LONGEST = 40


def checked(name: str) -> str:
    """Return the name as it will be shown, or raise ValidationError.

    What cannot be seen is dropped, not refused, since whoever pasted it could not find it.
    """
    name = tidy(visible(name))
    if not 1 <= len(name) <= LONGEST:
        raise ValidationError(f"A name has 1 to {LONGEST} characters.", "bad_name")
    if unicodedata.category(name[0])[0] == "M" or has_piled_marks(name):
        raise ValidationError("That name has accents piled up, or on no letter.", "bad_name")
    return name
