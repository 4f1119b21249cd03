"""What a club, a season or a tournament may be called."""

from django.core.exceptions import ValidationError

from accounts.spelling import tidy

LONGEST = 40


def checked(name: str) -> str:
    """Return the name as it will be shown, or raise ValidationError."""
    name = tidy(name)
    if not 1 <= len(name) <= LONGEST:
        raise ValidationError(f"A name has 1 to {LONGEST} characters.", "bad_name")
    return name
