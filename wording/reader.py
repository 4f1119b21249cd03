"""The language of whoever is reading. It is English until a site says how to find theirs."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar


class Reader:
    @property
    def language(self) -> str:
        return "en"

    @property
    def separators(self) -> tuple[str, str]:
        """Of thousands, and of decimals."""
        return ",", "."

    def gettext(self, message: str) -> str:
        return message

    def ngettext(self, one: str, many: str, count: int) -> str:
        return one if count == 1 else many

    def pgettext(self, context: str, message: str) -> str:
        return message


_ENGLISH = Reader()
_site = [_ENGLISH]
_set_aside: ContextVar[bool] = ContextVar("set_aside", default=False)


def install(reader: Reader) -> None:
    _site[0] = reader


def current() -> Reader:
    return _ENGLISH if _set_aside.get() else _site[0]


@contextmanager
def in_english() -> Iterator[None]:
    """For what is kept or shared, which must not depend on who caused it."""
    token = _set_aside.set(True)
    try:
        yield
    finally:
        _set_aside.reset(token)
