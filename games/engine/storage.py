"""States and events as JSON, without their English. Older formats are upgraded as they are read.

Where a field `x` has a phrase beside it in `x_phrase`, only the phrase is stored, and `x` is worded
from it again on reading. Beside a list of texts is a list of phrases.
"""

import re
from typing import Any

import msgspec

from games.engine.game import Game, S, V
from games.engine.step import Event
from wording import Phrase, english, in_english, worded

_SUFFIX = "_phrase"
#: Most of what is stored has no phrase, and its JSON shows that far sooner than a walk through it.
_SIGN = re.compile(_SUFFIX + r'":[{[]')


def dump(state: msgspec.Struct) -> str:
    text = _json(state)
    return _json(without_words(state)) if _SIGN.search(text) else text


def load(game: Game[S, V], text: str, state_format: int) -> S:
    if state_format == game.state_format and not _SIGN.search(text):
        return msgspec.json.decode(text, type=game.state_type)
    if state_format > game.state_format:
        raise ValueError(f"{game.key} state format {state_format} is from a later release")
    stored = msgspec.json.decode(text)
    for old_format in range(state_format, game.state_format):
        stored = game.upgrade(stored, old_format)
    return msgspec.convert(with_words(stored), game.state_type)


def copy(state: S) -> S:
    # Many times quicker than copy.deepcopy.
    return msgspec.msgpack.decode(msgspec.msgpack.encode(state), type=type(state))


def dump_events(events: list[Event]) -> list[dict[str, Any]]:
    stored: list[dict[str, Any]] = without_words(events)
    return stored


def load_events(stored: list[dict[str, Any]]) -> list[Event]:
    """Events from the first release have their English, and no phrases."""
    return msgspec.convert(with_words(stored), list[Event])


def without_words(value: object) -> Any:
    return _rewritten(msgspec.to_builtins(value), words=False)


def with_words(stored: object) -> Any:
    """In English, as one table's state and events serve all its readers and bots."""
    with in_english():
        return _rewritten(stored, words=True)


def for_reader(value: object) -> Any:
    """A view or events, in the language of whoever is reading."""
    return _rewritten(msgspec.to_builtins(value), words=True)


def json_for_reader(text: str) -> str:
    return _json(for_reader(msgspec.json.decode(text))) if _SIGN.search(text) else text


def paired(name: str, said: Phrase | str) -> dict[str, Any]:
    """A field in English, with the phrase from which `for_reader` words it again."""
    return {name: said} if isinstance(said, str) else {name: english(said), name + _SUFFIX: said}


def _rewritten(value: Any, *, words: bool) -> Any:
    """The value, with or without the words for each phrase in it."""
    if not isinstance(value, dict | list | tuple) or not _SIGN.search(_json(value)):
        return value
    if not isinstance(value, dict):
        return [_rewritten(each, words=words) for each in value]
    fields = {name: _rewritten(each, words=words) for name, each in value.items()}
    for name, each in value.items():
        if isinstance(each, dict | list) and str(name).endswith(_SUFFIX):
            if words:
                fields[name.removesuffix(_SUFFIX)] = _words(each)
            else:
                fields.pop(name.removesuffix(_SUFFIX), None)
    return fields


def _words(said: Phrase | list[Any]) -> object:
    return list(map(_words, said)) if isinstance(said, list) else worded(said)


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
