"""Fields for the site's own settings."""

import re
from typing import Any

from django import forms
from PIL import ImageColor

from accounts.text import plain, visible
from wording import _

#: Of the house rules or the privacy note. Both must fit in one request.
_LONGEST_TEXT = 5000


class ParagraphsField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        widget = forms.Textarea(attrs={"rows": 6, "dir": "auto"})
        super().__init__(max_length=_LONGEST_TEXT, required=False, widget=widget, **options)

    def to_python(self, value: Any) -> str:
        return "\n".join(map(plain, (value or "").splitlines())).strip()


class ColourField(forms.CharField):
    def to_python(self, value: Any) -> str:
        typed = "".join(visible(value or "").split()).rstrip(";")
        if re.fullmatch("([0-9A-Fa-f]{3}){1,2}", typed):
            typed = f"#{typed}"
        try:
            return typed and "#" + bytes(ImageColor.getrgb(typed)[:3]).hex()
        except ValueError:
            raise forms.ValidationError(
                _("That is not a colour. Write one like #3fa7d6, rgb(63, 167, 214) or teal.")
            ) from None
