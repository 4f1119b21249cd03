"""What is stored in place of English: a key with its parts, worded when someone reads it."""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from wording.catalogue import _
from wording.reader import in_english

#: A "key" and its named parts: numbers, cards, what someone typed, or other phrases. It is JSON.
Phrase: TypeAlias = dict[str, Any]
#: A message marked with `N_`, or a function of the parts where a plural or a look-up is needed.
Wording: TypeAlias = str | Callable[..., str]

_wordings: dict[str, Wording] = {}


def define(topic: str, wordings: Mapping[str, Wording]) -> None:
    """Give the words for the keys `topic.name`. A key that has been stored must keep its parts."""
    _wordings.update({f"{topic}.{name}": wording for name, wording in wordings.items()})


def phrase(key: str, /, **parts: object) -> Phrase:
    return {"key": key, **parts}


def marked(message: str) -> Phrase:
    """A constant that `N_` has marked. Not for storing, since its English may change."""
    return phrase("catalogue.marked", message=message)


def worded(said: Phrase | str) -> str:
    """Text stays as it is. So does an unknown key, since a ledger may outlive a game."""
    if isinstance(said, str):
        return said
    parts = {name: worded(part) if isinstance(part, dict) else part for name, part in said.items()}
    key = parts.pop("key")
    wording = _wordings.get(key, key)
    return _(wording, **parts) if isinstance(wording, str) else wording(**parts)


def english(said: Phrase | str) -> str:
    with in_english():
        return worded(said)


define("catalogue", {"marked": lambda **parts: _(parts["message"])})
