"""Lists, places and capitals in the reader's language."""

from collections.abc import Iterable

from wording import reader
from wording.catalogue import _, p_

#: The languages in which i and ı are two letters, whose capitals are İ and I.
_TWO_IS = ("az", "tr")


def all_of(values: Iterable[object]) -> str:
    *others, last = map(str, values)
    return _("{others} and {last}", others=", ".join(others), last=last) if others else last


def one_of(values: Iterable[object]) -> str:
    *others, last = map(str, values)
    return _("one of {others} or {last}", others=", ".join(others), last=last) if others else last


def ordinal(number: int) -> str:
    match 0 if 10 < number % 100 < 14 else number % 10:
        case 1:
            return p_("ordinal", "{number}st", number=number)
        case 2:
            return p_("ordinal", "{number}nd", number=number)
        case 3:
            return p_("ordinal", "{number}rd", number=number)
    return p_("ordinal", "{number}th", number=number)


def capital(text: str) -> str:
    first = text[:1]
    return ("İ" if first == "i" and _has_two_is() else first.upper()) + text[1:]


def lower_first(text: str) -> str:
    special = {"İ": "i", "I": "ı"} if _has_two_is() else {}
    return special.get(text[:1], text[:1].lower()) + text[1:]


def counted(count: int, noun: str, form: str = ",") -> str:
    """For the command line, which is in English: "1 chip" and "1,500 chips"."""
    return f"{count:{form}} {noun}{'' if abs(count) == 1 else 's'}"


def _has_two_is() -> bool:
    return reader.current().language[:2] in _TWO_IS
