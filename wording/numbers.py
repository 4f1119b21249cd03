"""Numbers as the reader writes them."""

from string import Formatter
from typing import Any

from wording import reader


def figure(number: float, form: str = ",") -> str:
    """`form` is a format spec, such as "+,", ".1f" or ".0%"."""
    language = reader.current()
    text = format(number, form).translate(dict(zip(b",.", language.separators, strict=True)))
    if not text.endswith("%"):
        return text
    digits = text.lstrip("+-")
    # Translators: A percentage.
    return text.removesuffix(digits) + language.gettext("{number}%").format(number=digits[:-1])


class _Filler(Formatter):
    def format_field(self, value: Any, form: str) -> str:
        is_number = isinstance(value, int | float)
        return figure(value, form or ",") if is_number else format(value, form)


def filled(message: str, parts: dict[str, object]) -> str:
    return _Filler().vformat(message, (), parts) if parts else message
