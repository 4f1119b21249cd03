"""A message from the catalogue, with its named parts filled in. See docs/languages.md."""

from wording import reader
from wording.numbers import filled


def _(message: str, /, **parts: object) -> str:
    # gettext keeps the catalogue's header under the empty message.
    return message and filled(reader.current().gettext(message), parts)


def n_(one: str, many: str, count: int, /, **parts: object) -> str:
    """`count` chooses the form, and is a part too."""
    return filled(reader.current().ngettext(one, many, abs(count)), {"count": count, **parts})


def p_(context: str, message: str, /, **parts: object) -> str:
    """For English that has two meanings, such as "Check"."""
    return filled(reader.current().pgettext(context, message), parts)


def N_(message: str) -> str:  # noqa: N802 - gettext's own name
    """Marks a constant, for `_` to translate once there is a reader."""
    return message
