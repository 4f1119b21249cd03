"""What is stored in place of English: a key with its parts, worded when someone reads it."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeAlias

#: A "key" and its named parts: numbers, cards, what someone typed, or other phrases. It is JSON.
Phrase: TypeAlias = dict[str, Any]
#: A format string over the parts, or a function of them where grammar or a look-up is needed.
Wording: TypeAlias = str | Callable[..., str]

_english: dict[str, Wording] = {}


def define(topic: str, wordings: Mapping[str, Wording]) -> None:
    """Give the words for the keys `topic.name`. A key that has been stored must keep its parts."""
    _english.update({f"{topic}.{name}": wording for name, wording in wordings.items()})


def phrase(key: str, /, **parts: object) -> Phrase:
    return {"key": key, **parts}


def counted(count: int, noun: str, form: str = ",") -> str:
    """For instance "1 chip" and "1,500 chips"."""
    return f"{count:{form}} {noun}{'' if abs(count) == 1 else 's'}"


def one_of(values: Iterable[object]) -> str:
    *others, last = map(str, values)
    return f"one of {', '.join(others)} or {last}" if others else last


def worded(said: Phrase | str) -> str:
    """Text stays as it is. So does an unknown key, since a ledger may outlive a game."""
    if isinstance(said, str):
        return said
    parts = {name: worded(part) if isinstance(part, dict) else part for name, part in said.items()}
    key = parts.pop("key")
    wording = _english.get(key, key)
    return wording.format_map(parts) if isinstance(wording, str) else wording(**parts)
