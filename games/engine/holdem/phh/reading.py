"""From the bytes of a .phh or .phhs file to checked hand records."""

import codecs
import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

#: A deck has cards for no more.
_MOST_PLAYERS = 23
_HEADER = re.compile(r"""^[ \t]*\[[ \t]*([\w.-]+|"[^"\n]*"|'[^'\n]*')[ \t]*\][ \t]*(?:#.*)?$""")
#: Beside its own ValueError, tomllib lets out those of an endless number and of endless nesting.
_BROKEN_TOML = (ValueError, RecursionError)


class HistoryError(Exception):
    """Why a hand cannot be played."""


@dataclass(frozen=True)
class Record:
    stacks: list[int]
    blinds: tuple[int, int]
    actions: list[str]


def decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", errors="replace")
    else:
        # All that decides a hand is ASCII, so names in another encoding do no harm.
        text = data.decode("utf-8", errors="replace")
    # Files joined end to end have byte-order marks in the middle too.
    return re.sub(r"\r\n?", "\n", text.replace("\ufeff", ""))


def hands(text: str, *, several: bool) -> Iterator[tuple[str, dict[str, Any] | HistoryError]]:
    """Yield each hand's name (empty for a lone one) with its fields, or with its fault."""
    try:
        document = tomllib.loads(text)
    except _BROKEN_TOML as error:
        sections = list(_sections(text)) if several else []
        if not sections:
            yield "", HistoryError(f"broken TOML: {error}")
        # One broken hand must not take the rest of the file with it.
        for name, first_line, body in sections:
            yield name, _parse_section(body, first_line)
        return
    tables = {name: value for name, value in document.items() if isinstance(value, dict)}
    if "actions" in document or "variant" in document or not tables:
        yield "", document
        if not several:
            return
    yield from tables.items()


def _sections(text: str) -> Iterator[tuple[str, int, str]]:
    lines = text.split("\n")
    starts = [
        (at, match[1].strip("\"'"))
        for at, line in enumerate(lines)
        if (match := _HEADER.match(line)) and "." not in match[1].partition('"')[0]
    ]
    if not starts:
        return
    if any(line.partition("#")[0].strip() for line in lines[: starts[0][0]]):
        starts.insert(0, (-1, ""))
    ends = [at for at, _ in starts[1:]] + [len(lines)]
    for (at, name), end in zip(starts, ends, strict=True):
        yield name, at + 1, "\n".join(lines[at + 1 : end])


def _parse_section(body: str, lines_before: int) -> dict[str, Any] | HistoryError:
    try:
        return tomllib.loads(body)
    except _BROKEN_TOML as error:
        cause = re.sub(r"line (\d+)", lambda at: f"line {int(at[1]) + lines_before}", str(error))
        return HistoryError(f"broken TOML: {cause}")


def record(fields: dict[str, Any]) -> Record:
    if (variant := _field(fields, "variant")) != "NT":
        raise HistoryError(f"variant {variant!r} is not no-limit Texas hold'em ('NT')")
    stacks = _chip_list(fields, "starting_stacks")
    if not 2 <= len(stacks) <= _MOST_PLAYERS or not all(stacks):
        raise HistoryError(f"starting_stacks must list 2 to {_MOST_PLAYERS} players with chips")
    if "antes" in fields and any(_chip_list(fields, "antes")):
        raise HistoryError("antes are not supported")
    blinds = _chip_list(fields, "blinds_or_straddles")
    if any(blinds[2:]):
        raise HistoryError("straddles are not supported")
    if len(blinds) < 2 or not blinds[1] or blinds[0] > blinds[1]:
        raise HistoryError("blinds_or_straddles must start with the small and the big blind")
    if fields.get("min_bet", blinds[1]) != blinds[1]:
        raise HistoryError(f"min_bet {fields['min_bet']!r} is not the big blind ({blinds[1]})")
    actions = _field(fields, "actions")
    if not isinstance(actions, list) or not all(isinstance(line, str) for line in actions):
        raise HistoryError("actions must be a list of strings")
    return Record(stacks, (blinds[0], blinds[1]), actions)


def _field(fields: dict[str, Any], name: str) -> object:
    if name not in fields:
        raise HistoryError(f"the field {name} is missing")
    return fields[name]


def _chip_list(fields: dict[str, Any], name: str) -> list[int]:
    values = _field(fields, name)
    if not isinstance(values, list):
        raise HistoryError(f"{name} must be a list")
    for value in values:
        whole = type(value) is int or (type(value) is float and value.is_integer())
        if not whole or value < 0:
            raise HistoryError(f"{name} has {value!r}, which is not a whole number of chips")
    return [int(value) for value in values]
